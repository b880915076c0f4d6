import type { UnrolledDesign } from '../../../core/design.ts';
import { COUNTER_WORD } from '../iterative/snapshot.ts';
import { blockNumber, fired, outputActivity, readPort } from '../../snapshots/snapshot.ts';
import type { Edge, SnapshotBase } from '../../snapshots/snapshot.ts';

/** `settle` is a fast cycle on the way to the slow edge that ends a `pass` through the rounds. */
type UnrolledStep = 'idle' | 'awaitEdge' | 'load' | 'settle' | 'pass' | 'handOver' | 'wait';

export interface UnrolledSnapshot extends SnapshotBase {
  kind: 'unrolled';
  design: UnrolledDesign;
  step: UnrolledStep;
  /** The block in the state register, or the one that waits to enter it. */
  block: number | undefined;
  /** The first round of the pass under way, from 1, if one is. */
  round: number | undefined;
  /** The slow clock's level in the latest cycles, this one last. `snapshotsBetween` leaves it empty. */
  slowClock: boolean[];
}

/** Enough cycles to show a whole slow period, and a little more. */
export function clockWindow({ protocol }: Pick<UnrolledDesign, 'protocol'>): number {
  return Math.max(12, protocol.clockRatio) + 3;
}

function readStep({ drawing: { roles } }: UnrolledDesign, edge: Edge): UnrolledStep {
  const slowEdge = !edge.before.isHigh(roles.slowClock) && edge.after.isHigh(roles.slowClock);
  if (fired(edge, roles.load)) return slowEdge ? 'load' : 'awaitEdge';
  if (fired(edge, roles.busy)) return slowEdge ? 'pass' : 'settle';
  if (fired(edge, roles.handOver)) return 'handOver';
  return fired(edge, roles.finished) ? 'wait' : 'idle';
}

export function readUnrolled(design: UnrolledDesign, edge: Edge): UnrolledSnapshot {
  const { roles } = design.drawing;
  const step = readStep(design, edge);
  const counter =
    step === 'awaitEdge'
      ? edge.after.number(roles.port.counter)
      : edge.after.words(roles.initial)[COUNTER_WORD];
  const block = step === 'idle' ? undefined : blockNumber(edge, counter ?? 0);
  const round =
    step === 'settle' || step === 'pass' ? edge.before.number(roles.state.round) + 1 : undefined;

  const port = readPort(design, edge);
  const activities = outputActivity(port.output);
  if (block && step !== 'handOver') {
    activities.push({
      block,
      kind: step === 'wait' || step === 'awaitEdge' ? 'stall' : 'rounds',
      round,
    });
  }
  return { ...port, kind: 'unrolled', design, step, block, round, activities, slowClock: [] };
}
