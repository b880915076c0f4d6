/** How many jobs a run has, and which job takes which segment. */
import type { MemoryUse } from '../statistics/statistic.ts';
import type { Outline, Segment } from './source.ts';

/** Preprocessing a value takes about this many times as long as its t-test. */
const WORK_OF_STEPS = 8;

/** Joins neighbours until each has `fewest` traces, but for the last. */
export function joined(segments: readonly Segment[], fewest = 0): Segment[] {
  const longer: Segment[] = [];
  for (const segment of segments) {
    const last = longer.at(-1);
    if (!last || last.end - last.start >= fewest) longer.push({ ...segment });
    else
      Object.assign(last, { end: segment.end, checkpoint: last.checkpoint || segment.checkpoint });
  }
  return longer;
}

const FIRST_CHECKPOINT = 5;

/** Checkpoints at a constant ratio. No segment is longer than the source's own longest, or 2¹⁵ traces. */
export function growing({ traces, segments }: Outline, growth: number): Segment[] {
  const longest = segments.reduce((most, { start, end }) => Math.max(most, end - start), 2 ** 15);
  const grown: Segment[] = [];
  for (let { start } = traces, goal = FIRST_CHECKPOINT; start < traces.end;) {
    const end = Math.min(traces.end, traces.start + goal, start + longest);
    const checkpoint = end === traces.start + goal;
    grown.push({ start, end, checkpoint });
    if (checkpoint) goal = Math.ceil(goal * growth);
    start = end;
  }
  return grown;
}

/**
 * As many as are asked for, or else are worth starting, if they fit in the memory budget. The `runs`
 * that go on at once share that budget.
 */
export function jobCount(
  { cost, segments, window }: Outline,
  { stateBytes, reportBytes, work = 1 }: MemoryUse,
  { cores, runs, asked }: { cores: number; runs: number; asked?: number },
): number {
  // A job holds its own state, and the pieces of a segment that waits to be merged.
  const jobBytes = 2 * stateBytes + cost.bufferBytes + (asked ? 0 : cost.baseBytes);
  const affordable = Math.floor((cost.budgetBytes / runs - stateBytes - reportBytes) / jobBytes);
  const worthwhile = Math.ceil(cost.worthwhile * (work + (window.steps ? WORK_OF_STEPS : 0)));
  const wanted = asked ?? Math.min(cores, worthwhile);
  return Math.max(1, Math.min(wanted, affordable, segments.length, cost.most ?? Infinity));
}

/** Shares items among jobs, and takes their answers in order, so that rounding never depends on timing. */
export async function shareInOrder<Item, Answer>(
  items: readonly Item[],
  jobs: Promise<(item: Item) => Promise<Answer>>[],
  take: (item: Item, answer: Answer) => void,
): Promise<void> {
  const queue = [...items];
  let lastTaken = Promise.resolve();
  let drained: () => void;
  const allTaken = new Promise<void>((resolve) => (drained = resolve)).then(() => lastTaken);

  async function keepBusy(work: (item: Item) => Promise<Answer>): Promise<void> {
    let earlier = Promise.resolve();
    for (let item; (item = queue.shift()) !== undefined;) {
      const [current, answer] = [item, work(item)];
      const taken = Promise.all([answer, lastTaken]).then(([value]) => take(current, value));
      lastTaken = taken;
      taken.catch(() => (queue.length = 0));
      // A job may run one answer ahead of the others, and no more, which bounds the memory.
      await Promise.all([answer, earlier]);
      earlier = taken;
    }
    drained();
  }

  // A job that is still starting when the work runs out is not waited for.
  const working = Promise.all(jobs.map((job) => job.then(keepBusy)));
  try {
    await Promise.race([allTaken, working.then(() => allTaken)]);
  } finally {
    queue.length = 0;
  }
}
