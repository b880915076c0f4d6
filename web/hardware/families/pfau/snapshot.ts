/**
 * No block carries its counter through these designs. Blocks start and finish in order, and are
 * assigned to cores and slots round-robin, so the two counters say which block is in each.
 */
import { MEMORY_MATRICES } from '../../../../hdl/catalogue/designs/pfau.ts';
import type { PfauDesign } from '../../../core/design.ts';
import type { MemoryCoreRoles } from '../../../../hdl/catalogue/roles/pfau.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import { range } from '../../../core/range.ts';
import { blockNumber, fired, hadEdge } from '../../snapshots/snapshot.ts';
import type { BlockActivity, Edge, SnapshotBase, WordIn } from '../../snapshots/snapshot.ts';
import type { Occupant } from '../../snapshots/reader.ts';

export const LINES = 4;
export const ROTATIONS = [16, 12, 8, 7] as const;
const TURN_BITS = 9;

/** One line of one round of one block. */
export interface Turn {
  block: number;
  /** From 1. */
  round: number;
  /** From 0. */
  line: number;
}

/** A memory core works on one quarter round at a time, of the matrix in one slot of its RAMs. */
export interface QuarterTurn extends Turn {
  lane: number;
  slot: number;
}

export interface MemoryCore {
  cells: (QuarterTurn | undefined)[];
  /** Whose words wait in the read registers. A first round reads none. */
  read: QuarterTurn | undefined;
  /** Whose words this edge wrote back. */
  written: QuarterTurn | undefined;
  slots: (Occupant | undefined)[];
}

export interface Handshake {
  valid: boolean;
  ready: boolean;
}

export interface PfauSnapshot extends SnapshotBase {
  kind: 'pfau';
  design: PfauDesign;
  advanced: boolean;
  /** What the finaliser lacked, if it stopped the rounds. */
  stalled: 'data' | 'room' | undefined;
  /** The block that the edge took from the initial matrix, whole or a column of it. */
  entered: number | undefined;
  /** The block that the edge encrypted, whole or a diagonal of it. */
  finalised: { block: number; diagonal: number | undefined } | undefined;
  /** The next block to start and the next to finish, once set-up is over. */
  counts: { start: number; finish: number } | undefined;
  /** The block that waits in the output register. */
  held: number | undefined;
  /** As the edge saw them. */
  data: Handshake;
  cipher: Handshake;
  /** What each cell of a pipeline holds after the edge, or each register core. */
  turns: (Turn | undefined)[];
  memoryCores: MemoryCore[];
  underWay: Occupant[];
}

/** The latest block up to `newest` at `place`, when blocks fill `places` round-robin. */
function blockAt(place: number, places: number, newest: number): number {
  return newest - ((((newest - 1 - place) % places) + places) % places);
}

function turnAfter(block: number, linesBefore: number): Turn {
  return { block, round: Math.floor(linesBefore / LINES) + 1, line: linesBefore % LINES };
}

/** Up to 31 bits of a signal. */
function field(frame: Frame, signal: string, first: number, width: number): number {
  const words = frame.words(signal);
  const [word, shift] = [first >> 5, first & 31];
  const above = shift === 0 ? 0 : (words[word + 1] ?? 0) << (32 - shift);
  return (((words[word] ?? 0) >>> shift) | above) & (2 ** width - 1);
}

/** The newest block of which any word has entered. */
function newestIn({ drawing: { roles } }: PfauDesign, edge: Edge, frame: Frame): number {
  const partly = roles.quarters !== undefined && frame.isHigh(roles.quarters.column);
  return blockNumber(edge, frame.number(roles.startCount)) - Number(!partly);
}

function readTurns(design: PfauDesign, edge: Edge): PfauSnapshot['turns'] {
  const { after } = edge;
  const { pipeline, registerCores } = design.drawing.roles;
  const newest = newestIn(design, edge, after);
  if (pipeline)
    return pipeline.cells.map((_, cell) =>
      field(after, pipeline.valid, cell, 1) ? turnAfter(newest - cell, cell) : undefined,
    );
  return registerCores.map(({ valid, pass }, core) =>
    after.isHigh(valid)
      ? turnAfter(blockAt(core, design.drawing.cores, newest), after.number(pass))
      : undefined,
  );
}

function readMemoryCore(
  design: PfauDesign,
  edge: Edge,
  roles: MemoryCoreRoles,
  core: number,
): MemoryCore {
  const { before, after } = edge;
  const blockIn = (frame: Frame, slot: number): number =>
    blockAt(core * MEMORY_MATRICES + slot, design.periodBlocks, newestIn(design, edge, frame));
  function turnOf(frame: Frame, signal: string, line: number): QuarterTurn {
    const bits = field(frame, signal, TURN_BITS * line, TURN_BITS);
    const slot = (bits >> 2) & 3;
    return { block: blockIn(frame, slot), round: (bits >> 4) + 1, line, slot, lane: bits & 3 };
  }
  const cellIn = (frame: Frame, line: number): QuarterTurn | undefined =>
    field(frame, roles.valid, line, 1) ? turnOf(frame, roles.turns, line) : undefined;

  const next = turnOf(after, roles.next, 0);
  const left = fired(edge, design.drawing.roles.advance) ? cellIn(before, LINES - 1) : undefined;
  const oldest = blockNumber(edge, after.number(design.drawing.roles.finishCount));
  function occupant(slot: number): Occupant | undefined {
    const block = blockIn(after, slot);
    const begun = slot < next.slot ? 1 : slot > next.slot ? 0 : next.lane / 4;
    // If a slot's next round is the first, its block is finishing its last round.
    const round = next.round - 1 + begun || design.cipher.rounds;
    return block >= oldest && after.isHigh(roles.valid) ? { block, round } : undefined;
  }
  return {
    cells: range(LINES).map((line) => cellIn(after, line)),
    read: next.round > 1 ? next : undefined,
    written: left?.round === design.cipher.rounds ? undefined : left,
    slots: range(MEMORY_MATRICES).map(occupant),
  };
}

/** An address is a word of RFC 8439's state. */
function wordIn(address: number): WordIn {
  if (address < 12) return { field: 'key', index: address - 4, wordCount: 8 };
  if (address > 12) return { field: 'nonce', index: address - 13, wordCount: 3 };
  return { field: 'counter', index: 0, wordCount: 1 };
}

function activitiesOf(snapshot: Omit<PfauSnapshot, 'activities'>): BlockActivity[] {
  const { advanced, finalised, turns, memoryCores, underWay } = snapshot;
  const inCells = [...turns, ...memoryCores.flatMap(({ cells }) => cells)];
  const rounds = new Map(inCells.flatMap((turn) => (turn ? [[turn.block, turn.round]] : [])));
  const others = underWay
    .filter(({ block }) => block !== finalised?.block)
    .map(({ block }): BlockActivity => {
      const round = advanced ? rounds.get(block) : undefined;
      return round ? { block, kind: 'rounds', round } : { block, kind: 'stall' };
    });
  return finalised ? [{ block: finalised.block, kind: 'output' }, ...others] : others;
}

export function readPfau(design: PfauDesign, edge: Edge): PfauSnapshot {
  const { roles } = design.drawing;
  const { port, quarters } = roles;
  const { before, after } = edge;
  const countIn = (frame: Frame, count: string): number => blockNumber(edge, frame.number(count));
  const handshake = (valid: string, ready: string): Handshake => ({
    valid: fired(edge, valid),
    ready: hadEdge(edge) && before.isHigh(ready),
  });
  const advanced = fired(edge, roles.advance);
  const data = handshake(port.dataValid, port.dataReady);
  const [finishing, finish] = [
    countIn(before, roles.finishCount),
    countIn(after, roles.finishCount),
  ];
  const turns = readTurns(design, edge);
  const memoryCores = roles.memoryCores.map((core, index) =>
    readMemoryCore(design, edge, core, index),
  );
  const occupants = [
    ...turns.map((turn) => turn && { ...turn, round: turn.round - 1 + (turn.line + 1) / LINES }),
    ...memoryCores.flatMap(({ slots }) => slots),
  ];

  const snapshot: Omit<PfauSnapshot, 'activities'> = {
    ...edge,
    kind: 'pfau',
    design,
    cycle: after.cycle,
    written: fired(edge, port.writing) ? wordIn(before.number(port.address)) : undefined,
    output: fired(edge, roles.finaliser.finished)
      ? { block: finishing, index: 0, wordCount: 1 }
      : undefined,
    advanced,
    stalled: fired(edge, roles.stall) ? (data.valid ? 'room' : 'data') : undefined,
    entered: advanced && fired(edge, roles.load) ? countIn(before, roles.startCount) : undefined,
    finalised: fired(edge, roles.finaliser.take)
      ? { block: finishing, diagonal: quarters && before.number(quarters.diagonal) }
      : undefined,
    counts: after.cycle >= 0 ? { start: countIn(after, roles.startCount), finish } : undefined,
    held: after.isHigh(port.cipherValid) ? finish - 1 : undefined,
    data,
    cipher: handshake(port.cipherValid, port.cipherReady),
    turns,
    memoryCores,
    underWay: occupants.filter((held) => held !== undefined).sort((a, b) => a.block - b.block),
  };
  return { ...snapshot, activities: activitiesOf(snapshot) };
}

/** The words that a line adds, and the one that it XORs and rotates. */
export function lineWords(line: number): { sum: string; addend: string; rotated: string } {
  return line % 2 === 0
    ? { sum: 'a', addend: 'b', rotated: 'd' }
    : { sum: 'c', addend: 'd', rotated: 'b' };
}
