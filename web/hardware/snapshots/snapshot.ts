/**
 * A snapshot is one cycle's signals, read as what the hardware did.
 *
 * Cycle n is what its closing edge did: the controls are those before the edge, and the registers
 * those after it. Nothing here computes a schedule; it only puts names to signals.
 */
import type { DrawingKind, Drawn } from '../../core/design.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import type { Frame } from '../../core/simulation/samples.ts';

export interface Edge {
  /** At a run's first cycle there was no edge, and this is `after` itself. */
  before: Frame;
  after: Frame;
  /** The counter of block 1. */
  firstCounter: number;
}

/** An authenticated cipher's block 0 makes the one-time key, and its Poly1305 has a row of its own. */
export const KEY_BLOCK = 0;
export const POLY_ROW = -1;

/** What one block did in a cycle. */
export interface BlockActivity {
  block: number;
  kind: 'setUp' | 'rounds' | 'stall' | 'output' | 'hash';
  /** It starts a new piece of the same work. */
  begins?: boolean;
  /** The round that it is on, from 1. */
  round?: number;
}

export interface WordIn {
  field: 'key' | 'nonce' | 'counter';
  /** From 0, of `wordCount` in the field. */
  index: number;
  wordCount: number;
}

export interface WordOut {
  block: number;
  /** From 0, of `wordCount` in a block. */
  index: number;
  wordCount: number;
}

export interface SnapshotBase extends Edge {
  cycle: number;
  written: WordIn | undefined;
  output: WordOut | undefined;
  activities: BlockActivity[];
}

export function hadEdge({ before, after }: Edge): boolean {
  return before !== after;
}

/** Whether a strobe was high at the edge. */
export function fired(edge: Edge, strobe: string): boolean {
  return hadEdge(edge) && edge.before.isHigh(strobe);
}

/** Blocks count from 1. */
export function blockNumber({ firstCounter }: Edge, counter: number): number {
  return ((counter - firstCounter) >>> 0) + 1;
}

/** Rounds count from 1. */
export function roundKind(round: number): 'column' | 'diagonal' {
  return round % 2 === 1 ? 'column' : 'diagonal';
}

/** Table 1 of the thesis. */
function wordIn(control: number): WordIn {
  if (control < 0x4) return { field: 'nonce', index: control - 0x1, wordCount: 3 };
  if (control < 0xc) return { field: 'key', index: control - 0x4, wordCount: 8 };
  return { field: 'counter', index: 0, wordCount: 1 };
}

/** Has the thesis's control port, or a core that does. */
type Ported = Drawn<Exclude<DrawingKind, 'pfau' | 'ascon'>>;

export function readPort(design: Ported, edge: Edge): Omit<SnapshotBase, 'activities'> {
  const { port } = design.drawing.roles;
  const { before, after } = edge;
  const output = {
    // The counter has moved past a block from its first word on.
    block: blockNumber(edge, after.number(port.counter) - 1),
    index: port.index ? before.number(port.index) : 0,
    wordCount: (8 * BLOCK_BYTES) / design.protocol.wordBits,
  };
  return {
    ...edge,
    cycle: after.cycle,
    written: fired(edge, port.writing) ? wordIn(before.number(port.control)) : undefined,
    output: fired(edge, port.take) ? output : undefined,
  };
}

export function outputActivity(output: WordOut | undefined): BlockActivity[] {
  return output ? [{ block: output.block, kind: 'output' }] : [];
}
