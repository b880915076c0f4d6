/** The block-by-cycle chart's data: stretches of cycles in which a block did one thing. */
import { POLY_ROW } from '../../hardware/snapshots/snapshot.ts';
import type { BlockActivity } from '../../hardware/snapshots/snapshot.ts';
import type { Snapshot } from '../../hardware/snapshots/read.ts';

export const PHASES = {
  setUp: 'set-up',
  fill: 'fill',
  rounds: 'rounds',
  stall: 'stall',
  output: 'output',
  hash: 'hash',
};
export type Phase = keyof typeof PHASES;

export interface Span {
  block: number;
  phase: Phase;
  round: number | undefined;
  first: number;
  last: number;
}

export function rowName(block: number): string {
  return block === POLY_ROW ? 'Poly1305' : `block ${block}`;
}

/** Rounds computed before anything has come out are the fill: a latency that occurs once in each message. */
export function blockSpans(snapshots: Snapshot[], firstOutputCycle: number): Span[] {
  const spans: Span[] = [];
  const latest = new Map<number, Span>();
  for (const { cycle, written, activities } of snapshots) {
    const shown: BlockActivity[] = written ? [{ block: 1, kind: 'setUp' }] : activities;
    for (const { block, kind, round, begins } of shown) {
      const phase = kind === 'rounds' && cycle < firstOutputCycle ? 'fill' : kind;
      const open = latest.get(block);
      if (!begins && open?.phase === phase && open.round === round && open.last === cycle - 1) {
        open.last = cycle;
      } else {
        const span: Span = { block, phase, round, first: cycle, last: cycle };
        latest.set(block, span);
        spans.push(span);
      }
    }
  }
  return spans;
}
