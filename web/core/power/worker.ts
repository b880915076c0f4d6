/** A browser's worker. It leads a pool of its own kind, or serves in one. */
import { expose } from 'comlink';
import { startStatistics } from '../statistics/feeder.ts';
import type { Histograms } from '../statistics/result.ts';
import { assess, histogramsOf } from './experiment.ts';
import type { AssessOptions, Experiment, Assessment } from './experiment.ts';
import { filePieces } from './files.ts';
import type { FileKind } from './files.ts';
import type { Job } from './job.ts';
import { Pool } from '../runner/pool.ts';
import { openRecorder, PoolService } from './service.ts';
import type { Modules } from './service.ts';
import type { Setup } from './setup.ts';

export interface Live {
  tracesDone: number;
  outcome: Assessment;
}

export type Ending = { outcome: Assessment } | { failure: string };

/** Each report repaints the page, on cores that the recording needs. */
const LIVE = { intervalMs: 200, restPerWork: 30 };

function reporter(send: (live: Live) => void): AssessOptions['onSegment'] {
  let dueMs = 0;
  return (tracesDone, soFar) => {
    const startMs = performance.now();
    if (startMs < dueMs) return;
    send({ tracesDone, outcome: soFar() });
    dueMs = startMs + Math.max(LIVE.intervalMs, LIVE.restPerWork * (performance.now() - startMs));
  };
}

/** Holds each segment back until `dueMs` of its first trace. */
function paced(job: Job, dueMs: (trace: number) => number): Job {
  return {
    ...job,
    async sums(task) {
      const waitMs = dueMs(task.traces.start) - performance.now();
      if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
      return job.sums(task);
    },
  };
}

class ScopeService extends PoolService {
  #pool: Pool | undefined;

  /** `index` is its place among the `campaigns` that run at once. */
  async assess(
    modules: Modules,
    experiment: Experiment,
    { index, campaigns, leastMs }: { index: number; campaigns: number; leastMs: number },
    onLive: (live: Live) => void,
  ): Promise<Assessment> {
    startStatistics(modules.statistics);
    const pool = (this.#pool ??= new Pool(modules));
    const startMs = performance.now();
    // A leak's t grows as the root of the count, so it climbs evenly at this pace.
    const dueMs = (trace: number): number =>
      startMs + leastMs * Math.sqrt(trace / experiment.count);
    let place = index;
    return assess(experiment, {
      cores: pool.size,
      campaigns,
      startJob: () => paced(pool.startJob(place++), dueMs),
      onSegment: reporter(onLive),
    });
  }

  async histograms(modules: Modules, setup: Setup, count: number): Promise<Histograms> {
    return histogramsOf(await openRecorder(modules, setup), count);
  }

  async file(
    modules: Modules,
    { setup, count }: Omit<Experiment, 'order'>,
    kind: FileKind,
    onProgress: (tracesDone: number) => void,
  ): Promise<Blob> {
    const pieces = filePieces(await openRecorder(modules, setup), kind, count, onProgress);
    const blobs: Blob[] = [];
    for (const piece of pieces) {
      // The browser takes each piece off this heap, and reading a byte waits until it has.
      const blob = new Blob([piece as Uint8Array<ArrayBuffer>]);
      await blob
        .slice(-1)
        .arrayBuffer()
        .catch((cause: unknown) => {
          throw new Error('The browser has no room for this file. Use the command.', { cause });
        });
      blobs.push(blob);
    }
    return new Blob(blobs);
  }
}

export type { ScopeService };

expose(new ScopeService());
