/** Leakage assessment for a page. Each call has a worker of its own, so ending it frees all its memory. */
import { proxy } from 'comlink';
import type { Remote } from 'comlink';
import wasmUrl from '../../../build/statistics/statistics_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Capture, CaptureSpec, Inspection } from '../trace-files/capture.ts';
import { TRAPPED } from '../statistics/remoteJob.ts';
import type {
  Histograms,
  RunOptions,
  Settings,
  TvlaProgress,
  TvlaResult,
} from '../statistics/result.ts';
import type { BrowserService } from './worker.ts';

/** Started ahead of need, so that a run begins at once. */
let spare: Connection<BrowserService> | undefined;

export function statisticsModule(): Promise<WebAssembly.Module> {
  return compileModule(wasmUrl, 'statistics');
}

function startWorker(): Connection<BrowserService> {
  return connect(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), TRAPPED);
}

async function inWorker<T>(
  signal: AbortSignal | undefined,
  work: (service: Remote<BrowserService>) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const worker = spare && !spare.ended ? spare : startWorker();
  spare = undefined;
  try {
    return await worker.lastCall(signal, work);
  } finally {
    spare ??= startWorker();
  }
}

export function inspectCapture(spec: CaptureSpec, signal?: AbortSignal): Promise<Inspection> {
  // A run usually follows, and reports a failed download itself.
  statisticsModule().catch(() => undefined);
  return inWorker(signal, (service) => service.inspect(spec));
}

/** Rejects with the signal's reason when cancelled. */
export async function runTvla(
  capture: Capture,
  settings: Settings,
  { jobs, signal, onProgress }: RunOptions = {},
): Promise<TvlaResult> {
  // Progress has a channel of its own, so its last messages could come after the result.
  let running = true;
  const report = (progress: TvlaProgress): void => {
    if (running) onProgress?.(progress);
  };
  try {
    return await inWorker(signal, async (service) =>
      service.run(await statisticsModule(), capture, settings, jobs, proxy(report)),
    );
  } finally {
    running = false;
  }
}

export function histogramsAt(
  capture: Capture,
  settings: Settings,
  sample: number,
  signal?: AbortSignal,
): Promise<Histograms> {
  return inWorker(signal, async (service) =>
    service.histograms(await statisticsModule(), capture, settings, sample),
  );
}
