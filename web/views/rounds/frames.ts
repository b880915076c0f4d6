/** The order in which a block's trace is shown, and where each size of step stops. */
import type { BlockTrace } from '../../../build/engine/engine.js';
import { roundKind } from '../../hardware/snapshots/snapshot.ts';
import type { Stride } from './params.ts';
import { OPERATIONS_PER_QUARTER } from './stateWords.ts';

const ENDINGS = ['add', 'serialise', 'xor'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface RoundFrame {
  /** `group` colours a round's quarter rounds; `slide` lines diagonals up. */
  kind: 'group' | 'slide' | 'operation';
  /** The operation just done, or the round's first if none is. */
  step: number;
}
export type StateFrame = RoundFrame | { kind: 'start' } | { kind: 'mixed' };
export type Frame = StateFrame | { kind: Ending };

export interface Timeline {
  frames: Frame[];
  stops: Record<Stride, number[]>;
}

export function isEnding(frame: Frame): frame is { kind: Ending } {
  return ENDINGS.some((ending) => ending === frame.kind);
}

export function timelineOf({ steps }: BlockTrace): Timeline {
  const timeline: Timeline = { frames: [], stops: { operation: [], quarter: [], round: [] } };
  function add(frame: Frame, ...strides: Stride[]): void {
    for (const stride of ['operation', ...strides] as const)
      timeline.stops[stride].push(timeline.frames.length);
    timeline.frames.push(frame);
  }

  add({ kind: 'start' }, 'quarter', 'round');
  steps.forEach(({ round, lane }, step) => {
    if (steps[step - 1]?.round !== round) {
      add({ kind: 'group', step }, 'quarter');
      if (roundKind(round + 1) === 'diagonal') add({ kind: 'slide', step }, 'quarter');
    }
    if ((step + 1) % OPERATIONS_PER_QUARTER !== 0) add({ kind: 'operation', step });
    else if (lane < 3) add({ kind: 'operation', step }, 'quarter');
    else add({ kind: 'operation', step }, 'quarter', 'round');
  });
  for (const kind of ['mixed', ...ENDINGS] as const) add({ kind }, 'quarter', 'round');
  return timeline;
}

/** What a frame summarises: a whole step of `stride` if one ends there, or else a smaller step. */
export function summarisedAt({ stops }: Timeline, position: number, stride: Stride): Stride {
  if (stops[stride].includes(position)) return stride;
  return stride === 'round' && stops.quarter.includes(position) ? 'quarter' : 'operation';
}
