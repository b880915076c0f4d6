/** One of the jobs among which a capture's traces are shared. It usually lives in a worker. */
import type { CaptureSpec, TraceReader } from '../trace-files/capture.ts';
import type { Range } from '../trace-files/container.ts';
import { Accumulator } from '../statistics/tTest.ts';
import type { Plan } from '../statistics/selection.ts';

export interface Task {
  plan: Plan;
  traces: Range;
  groups: Uint8Array;
}

/** The sums of a task's traces, in pieces. */
export async function sumsOf(
  reader: TraceReader,
  { plan, traces, groups }: Task,
): Promise<Uint8Array[]> {
  const accumulator = new Accumulator(plan);
  try {
    await accumulator.add(reader.read(traces, plan.read), groups, traces.start);
    return [...accumulator.pieces()];
  } finally {
    accumulator.free();
  }
}

/** A job in a worker of its own. */
export interface RemoteJob {
  open(spec: CaptureSpec): Promise<void>;
  sums(task: Task): Promise<Uint8Array[]>;
  /** Closes its files, which is when a browser tells whether they changed. */
  close(): Promise<void>;
  stop(): Promise<void>;
}

/** What differs between a browser and Node. */
export interface Platform {
  cores: number;
  startJob(): RemoteJob;
}
