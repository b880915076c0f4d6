/** One plain sentence on what a cycle does. */
import { WORD_NAMES } from './iterative.ts';
import type { IterativeMoment, SliceOperation } from './iterative.ts';
import { maskedClause } from './maskedSentence.ts';
import { roundKind } from './moment.ts';
import type { WordIn, WordOut } from './moment.ts';
import type { PipelinedMoment } from './pipelined.ts';
import type { Moment } from './read.ts';
import type { UnrolledMoment } from './unrolled.ts';

function setUp({ field, index, wordCount }: WordIn): string {
  if (field === 'counter') return 'Set-up ends: the host writes the counter';
  return `Set-up: the host writes ${field} word ${index + 1} of ${wordCount}`;
}

function wordOut({ block, index, wordCount }: WordOut): string {
  return `word ${index + 1} of ${wordCount} of block ${block} comes out`;
}

export function bitRange({ slice }: SliceOperation, width: number): string {
  return `bits ${slice * width}–${(slice + 1) * width - 1}`;
}

function sliceWork(
  operation: SliceOperation,
  width: number,
  carryOut: number,
  plural: boolean,
): string {
  const [target, source] = [WORD_NAMES[operation.target], WORD_NAMES[operation.source]];
  const bits = width < 32 ? `${bitRange(operation, width)} of ` : '';
  const subject = plural ? 'each unit' : 'the unit';
  if (operation.kind === 'xor') {
    return `${subject} XORs ${bits}${source} into ${target}${operation.rotation ? ` and rotates it by ${operation.rotation}` : ''}`;
  }
  const stores = (operation.slice + 1) * width < 32;
  return `${subject} adds ${bits}${source} to ${target}${stores ? ` and stores ${plural ? 'its carry' : `a carry of ${carryOut}`}` : ''}`;
}

function roundWork({ design, step, round = 0, units: [unit] }: IterativeMoment): string {
  const plural = design.units > 1;
  const words = plural ? `the ${roundKind(round)}s` : `words ${unit?.words.join(', ')}`;
  const subject = plural ? 'the units' : 'the unit';
  if (design.family === 'combinatorial')
    return `${plural ? 'four units mix' : 'the unit mixes'} ${words}`;
  if (unit?.operation) return sliceWork(unit.operation, design.adderWidth, unit.carry, plural);
  switch (step) {
    case 'request':
      return `the controller asks ${subject} to start`;
    case 'unitLoad':
      return `${words} are loaded into ${subject}`;
    case 'finish':
      return `${subject} ${plural ? 'report that they are' : 'reports that it is'} done`;
    case 'write':
      return `the results are written back to ${words}`;
    default:
      return 'the controller moves on';
  }
}

function handOver({ step, block }: IterativeMoment | UnrolledMoment): string {
  return step === 'handOver'
    ? `Block ${block} is saved as keystream, and its first word comes out`
    : `Block ${block} is finished, and waits for the keystream buffer`;
}

function iterative(moment: IterativeMoment): string {
  const { step, block, round } = moment;
  if (round) return `Block ${block}, round ${round}: ${roundWork(moment)}`;
  if (step === 'load') return `Block ${block} is loaded into the state`;
  if (step === 'add') return `Block ${block} has had its rounds, and its initial state is added`;
  return handOver(moment);
}

function unrolled(moment: UnrolledMoment): string {
  const { step, block, round = 0, design } = moment;
  const rounds = `rounds ${round}–${round + design.unroll - 1} of block ${block}`;
  switch (step) {
    case 'awaitEdge':
      return `Block ${block} waits for the slow clock`;
    case 'load':
      return `The slow clock rises and loads block ${block}`;
    case 'settle':
      return `Between slow edges, ${rounds} ripple through the logic`;
    case 'pass':
      return `The slow clock rises and stores ${rounds}`;
    default:
      return handOver(moment);
  }
}

function pipelined({
  design,
  stages,
  wrapped,
  ejected,
  waiting,
  output,
  advanced,
}: PipelinedMoment): string {
  const [first] = stages;
  const last = stages.at(-1);
  if (!advanced && output)
    return `The ${design.open ? 'rounds wait' : 'pipeline stops'} while ${wordOut(output)}`;
  if (ejected) {
    return `${design.open ? `The last word of block ${ejected} comes out` : `Block ${ejected} is ejected`}; the others move on a stage, and block ${first?.block} enters`;
  }
  if (last?.round === design.rounds)
    return `Block ${last.block} finishes round ${last.round} in stage ${stages.length}, ready to come out`;
  if (wrapped)
    return `Block ${first?.block} wraps round to stage 1 for round ${first?.round}, and block ${waiting} waits`;
  if (first?.block === 1) return 'Block 1 enters stage 1 for its first round';
  return `Block ${first?.block} enters stage 1, and every block ahead of it moves on a round`;
}

function clause(moment: Moment): string {
  if (moment.written) return setUp(moment.written);
  if (moment.kind === 'masked') return maskedClause(moment);
  if (moment.cycle <= 0)
    return 'The design has been reset, and waits for a nonce, a key and a counter';
  if (moment.kind === 'pipelined') return pipelined(moment);
  const work = moment.kind === 'iterative' ? iterative(moment) : unrolled(moment);
  return moment.output && moment.step !== 'handOver'
    ? `${work}, while ${wordOut(moment.output)}`
    : work;
}

export function sentence(moment: Moment): string {
  return `${clause(moment)}.`;
}
