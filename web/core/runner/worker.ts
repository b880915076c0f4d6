/** A browser's worker. It leads a run and starts more of its own kind, or serves as one of those. */
import { expose, transfer } from 'comlink';
import { connect } from '../workers/connection.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Capture, CaptureSpec, Inspection } from '../trace-files/capture.ts';
import { inspect } from '../trace-files/index.ts';
import type { Platform } from './job.ts';
import { remoteJob, TRAPPED } from '../statistics/remoteJob.ts';
import type { Histograms, Settings, TvlaProgress, TvlaResult } from '../statistics/result.ts';
import { assess, histograms } from './run.ts';
import type { AssessOptions } from './run.ts';
import { Service } from '../statistics/service.ts';

/**
 * Results so far come no more often than this, and take at most a twentieth of the time. Each report
 * repaints the page, on cores that the reading needs.
 */
const LIVE = { intervalMs: 600, restPerWork: 20, mostSamplesWithP: 20_000 };
/** Above this there are no results so far: the page and the worker would each hold one, at up to 256 MB. */
const MOST_LIVE_SAMPLES = 2_000_000;

function buffersOf({ orders, mean, variance, snr }: TvlaResult): Transferable[] {
  const curves = orders.flatMap(({ t, degreesOfFreedom, p, halves }) => [
    t,
    degreesOfFreedom,
    p,
    ...halves,
  ]);
  return [...new Set([...curves, ...mean, ...variance, snr].map(({ buffer }) => buffer))];
}

function reporter(send: (progress: TvlaProgress) => void): AssessOptions['onSegment'] {
  let dueMs = 0;
  let sentMs = 0;
  return (tracesDone, traceCount, sums) => {
    const startMs = performance.now();
    if (startMs - sentMs < LIVE.intervalMs && dueMs > 0) return;
    sentMs = startMs;
    const samples = lengthOf(sums.plan.tested);
    const canShow = Math.min(...sums.classCounts) >= 2 && samples <= MOST_LIVE_SAMPLES;
    if (startMs < dueMs || tracesDone === traceCount || !canShow) {
      send({ tracesDone, traceCount });
      return;
    }
    const result = sums.result(samples <= LIVE.mostSamplesWithP);
    send(transfer({ tracesDone, traceCount, result }, buffersOf(result)));
    dueMs = startMs + Math.max(LIVE.intervalMs, LIVE.restPerWork * (performance.now() - startMs));
  };
}

class BrowserService extends Service {
  inspect(spec: CaptureSpec): Promise<Inspection> {
    return inspect(spec);
  }

  async run(
    module: WebAssembly.Module,
    capture: Capture,
    settings: Settings,
    jobs: number | undefined,
    onProgress: (progress: TvlaProgress) => void,
  ): Promise<TvlaResult> {
    this.start(module);
    const platform: Platform = {
      cores: navigator.hardwareConcurrency,
      startJob: () =>
        remoteJob(connect(new Worker(location.href, { type: 'module' }), TRAPPED), module),
    };
    const { sums } = await assess(capture, settings, platform, {
      jobs,
      onSegment: reporter(onProgress),
    });
    const result = sums.result();
    return transfer(result, buffersOf(result));
  }

  histograms(
    module: WebAssembly.Module,
    capture: Capture,
    settings: Settings,
    sample: number,
  ): Promise<Histograms> {
    this.start(module);
    return histograms(capture, settings, sample);
  }
}

export type { BrowserService };

expose(new BrowserService());
