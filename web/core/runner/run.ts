/** The leader of a run: it shares a source's segments among jobs, and merges their statistics. */
import { startStatistics } from '../statistics/feeder.ts';
import { classOf } from '../statistics/index.ts';
import type { StatisticOf } from '../statistics/index.ts';
import type { Statistic } from '../statistics/statistic.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { isTrap } from '../workers/connection.ts';
import { columnPass, withColumnPasses } from './byColumns.ts';
import { LocalJob } from './job.ts';
import type { Job } from './job.ts';
import type { Pool } from './pool.ts';
import type { Answer, Pacing, RunRequest, Turn } from './request.ts';
import { growing, jobCount, joined, shareInOrder } from './schedule.ts';
import type { Outline, Segment } from './source.ts';
import { SOURCES } from './sources/index.ts';

export interface RunState<Accumulator = Statistic<unknown>> {
  outline: Outline;
  /** Of all the traces that have been read. */
  statistic: Accumulator;
  /** During a pass by columns, when the statistic cannot be asked for anything. */
  isIncomplete?: boolean;
}

export interface RunOptions extends Pick<Pacing, 'leastMs'> {
  /** This many if memory allows, whatever the work is worth. */
  jobs?: number;
  turn?: Turn;
  onSegment?: (tracesDone: number, traceCount: number, state: RunState) => void;
}

/** Holds a segment back until it is due. A leak's t grows as the root of the count, so it rises evenly. */
function pacer(leastMs: number): (traces: Range, segment: Range) => Promise<void> {
  const startMs = performance.now();
  return async (traces, { start }) => {
    const dueMs = startMs + leastMs * Math.sqrt((start - traces.start) / lengthOf(traces));
    const waitMs = dueMs - performance.now();
    if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
  };
}

/** Adds the jobs that it starts to `jobs`, for the caller to close. */
async function lead(
  request: RunRequest,
  pool: Pool,
  jobs: Job[],
  { jobs: asked, turn = { index: 0, count: 1 }, leastMs = 0, onSegment }: RunOptions,
): Promise<RunState> {
  const whenDue = pacer(leastMs);
  const places = Math.max(pool.size, asked ?? 0);
  const startJob = (): Job => pool.startJob(request, (turn.index + jobs.length) % places);
  const local = SOURCES[request.source.kind].isReadByLeader ? new LocalJob(request) : undefined;
  const first = local ?? startJob();
  jobs.push(first);

  const outline = await first.outline();
  const { traces, window, notes } = outline;
  const Accumulator = classOf(request.statistic);
  const statistic = new Accumulator(request.statistic, window, notes);
  const memory = Accumulator.memoryUse(request.statistic, window);
  const segments = memory.checkpointGrowth
    ? growing(outline, memory.checkpointGrowth)
    : joined(outline.segments, memory.fewestTraces);
  const count = jobCount({ ...outline, segments }, memory, {
    cores: pool.size,
    runs: turn.count,
    asked,
  });
  while (jobs.length < count) jobs.push(startJob());

  function finish({ end, checkpoint }: Segment): void {
    if (checkpoint) statistic.checkpoint?.();
    onSegment?.(end - traces.start, lengthOf(traces), { outline, statistic });
  }
  const workOf = (job: Job) => (segment: Segment) =>
    whenDue(traces, segment).then(() => job.accumulate(window, segment));

  try {
    if (local && count === 1) {
      // With nothing to merge, one copy of the state is enough. For long traces it takes gigabytes.
      const source = await local.opened;
      const onColumns = (trace: number): void =>
        onSegment?.(trace - traces.start, lengthOf(traces), {
          outline,
          statistic,
          isIncomplete: true,
        });
      const ranges = (statistic.updateByColumns && source.columns?.ranges) ?? [];
      for (const segment of withColumnPasses(segments, ranges, lengthOf(window.read))) {
        await whenDue(traces, segment);
        await (segment.byColumns
          ? statistic.updateByColumns?.(columnPass(source, segment, window.read, onColumns))
          : statistic.update(source, segment));
        finish(segment);
      }
    } else {
      const workers = jobs.map((job) => job.opened.then(() => workOf(job)));
      await shareInOrder(segments, workers, (segment, pieces) => {
        pieces.forEach((piece, index) => statistic.merge(piece, index));
        finish(segment);
      });
    }
    return { outline, statistic };
  } catch (error) {
    if (!isTrap(error)) statistic.free();
    throw error;
  }
}

async function runPass(request: RunRequest, pool: Pool, options: RunOptions): Promise<RunState> {
  const jobs: Job[] = [];
  try {
    return await lead(request, pool, jobs, options);
  } finally {
    await Promise.all(jobs.map((job) => job.close()));
  }
}

/** Makes as many passes as the statistic asks for. The caller frees the statistic of the last. */
export async function run<Request extends RunRequest>(
  request: Request,
  pool: Pool,
  options: RunOptions = {},
): Promise<RunState<StatisticOf<Request['statistic']>>> {
  startStatistics(pool.platform.module);
  for (let { statistic } = request as RunRequest; ;) {
    const state = await runPass({ ...request, statistic }, pool, options);
    const next = state.statistic.nextPass?.();
    if (!next) return state as RunState<never>;
    state.statistic.free();
    statistic = { ...request.statistic, ...next };
  }
}

export async function runAndReport<Request extends RunRequest>(
  request: Request,
  pool: Pool,
  options?: RunOptions,
): Promise<Answer<Request>> {
  const { outline, statistic } = await run<RunRequest>(request, pool, options);
  const result = statistic.report();
  statistic.free();
  return { ...outline.details, result } as Answer<Request>;
}
