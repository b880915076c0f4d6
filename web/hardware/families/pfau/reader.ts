import type { PfauDesign } from '../../../core/design.ts';
import { signalsOf } from '../../../../hdl/catalogue/roles/thesis.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import { LINES, lineWords, readPfau, ROTATIONS } from './snapshot.ts';
import type { MemoryCore, PfauSnapshot, QuarterTurn, Turn } from './snapshot.ts';
import { beforeWork } from '../../snapshots/portCaptions.ts';
import type { Reader } from '../../snapshots/reader.ts';

function stall({ stalled, counts, held }: PfauSnapshot): string {
  return stalled === 'data'
    ? `Every cell waits: block ${counts?.finish} is ready, but the host has offered no data for it`
    : `Every cell waits: the host has not taken block ${held}, so there is no room for block ${counts?.finish}`;
}

function register({ design, turns, entered, finalised }: PfauSnapshot): string {
  const several = design.drawing.cores > 1;
  const core = `core ${turns.findIndex((turn) => turn?.block === entered) + 1}`;
  if (finalised)
    return `Block ${finalised.block} comes out, and block ${entered} takes its place${several ? ` in ${core}` : ''} at the same edge`;
  if (entered === 1)
    return `Block 1 enters ${several ? core : 'the four cells'} for its first line`;
  if (entered) return `Block ${entered} enters ${core}, a cycle behind block ${entered - 1}`;
  const [turn] = turns;
  if (!turn) return 'The core is empty';
  const { sum, addend, rotated } = lineWords(turn.line);
  const subject = several ? `Core 1 has block ${turn.block} in` : `Block ${turn.block},`;
  return `${subject} round ${turn.round}: each cell adds ${addend} to ${sum}, XORs the sum into ${rotated} and rotates that by ${ROTATIONS[turn.line]}`;
}

function quarterName({ round, lane }: Pick<QuarterTurn, 'round' | 'lane'>): string {
  return `${roundKind(round)} ${lane + 1}`;
}

function turnTaking({ cells: [entering, ahead] }: MemoryCore): string {
  if (!entering) return 'The core is empty';
  const { block, round, lane } = entering;
  if (lane === 0 && ahead)
    return `Block ${ahead.block} must wait for its words to leave the cells, so block ${block} takes its turn, for round ${round}`;
  const source = round === 1 ? 'the initial matrix' : 'the four RAMs';
  return `Block ${block}, round ${round}: ${quarterName(entering)} enters the cells from ${source}`;
}

function memory({ design, memoryCores, entered, finalised }: PfauSnapshot): string {
  if (finalised) {
    const { block, diagonal = 0 } = finalised;
    return diagonal < 3
      ? `Diagonal ${diagonal + 1} of block ${block} leaves its last round, and is encrypted into the output register`
      : `The last diagonal of block ${block} is encrypted, and the block comes out`;
  }
  const loading = memoryCores.findIndex(({ cells }) => entered && cells[0]?.block === entered);
  const index = Math.max(0, loading);
  const core = memoryCores[index];
  const clause = core ? turnTaking(core) : '';
  return design.drawing.cores > 1 ? `Core ${index + 1}: b${clause.slice(1)}` : clause;
}

function pipeline({ design, turns, entered, finalised, underWay }: PfauSnapshot): string {
  if (finalised)
    return `Block ${finalised.block} comes out as block ${entered} enters: one a cycle, with ${underWay.length} in between`;
  if (entered === 1) return `Block 1 enters the first of ${turns.length} cells in a row`;
  const oldest = turns.findLast((turn) => turn !== undefined);
  if (underWay.length === turns.length)
    return `The pipeline is full: block ${oldest?.block} finishes round ${design.cipher.rounds} as block ${entered} enters`;
  return `Block ${entered} enters, and every block ahead moves on a cell; block ${oldest?.block} is in round ${oldest?.round}`;
}

function work(snapshot: PfauSnapshot): string {
  if (snapshot.stalled) return stall(snapshot);
  if (!snapshot.advanced) return 'The rounds wait for the host’s first block of data';
  return { register, memory, pipeline }[snapshot.design.drawing.architecture](snapshot);
}

function turnText({ block, round, line }: Turn): string {
  return `block ${block} after line ${line + 1} of round ${round}`;
}

function contents({ design, turns, memoryCores, counts }: PfauSnapshot): string[] {
  const place = design.drawing.architecture === 'pipeline' ? 'Cell' : 'Core';
  return [
    ...turns.flatMap((turn, index) =>
      turn ? [`${place} ${index + 1} holds ${turnText(turn)}.`] : [],
    ),
    ...memoryCores.flatMap(({ cells }, core) =>
      cells.flatMap((turn, line) =>
        turn
          ? [
              `Cell ${line + 1} of core ${core + 1} holds ${quarterName(turn)} of ${turnText(turn)}.`,
            ]
          : [],
      ),
    ),
    ...(counts
      ? [`Block ${counts.start} is the next to start, and block ${counts.finish} to finish.`]
      : []),
  ];
}

/** For the first core's block, or the pipeline's oldest. */
function endsRound({ design, advanced, turns, memoryCores }: PfauSnapshot): boolean {
  const last = memoryCores[0]?.cells.at(-1);
  const turn = design.drawing.architecture === 'pipeline' ? turns.findLast(Boolean) : turns[0];
  return advanced && (last ? last.lane === 3 : turn?.line === LINES - 1);
}

function blockSignals({ drawing: { roles } }: PfauDesign): string[] {
  const { port, finaliser, registerCores, memoryCores, pipeline } = roles;
  return signalsOf([
    [port.input, port.output, port.outputRegister, port.key, finaliser.sum, finaliser.encrypted],
    registerCores.map(({ cells, operands, words }) => [cells, operands, words]),
    memoryCores.map(({ cells, operands, rams }) => [cells, operands, rams]),
    pipeline?.cells,
  ]);
}

export const PFAU: Reader<PfauDesign, PfauSnapshot> = {
  read: readPfau,
  blockSignals,
  clause: (snapshot) => beforeWork(snapshot) ?? work(snapshot),
  contents,
  endsRound,
  blocksUnderWay: ({ underWay, design, held, finalised }) =>
    held && !finalised ? [{ block: held, round: design.cipher.rounds }, ...underWay] : underWay,
  // Capped, so that a memory core's four-cycle rounds stay wide enough to see.
  chartCycles: (period) => (period === 1 ? 116 : Math.min(period + 24, 120)),
};
