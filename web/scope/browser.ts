/** The oscilloscope for a page. Each call has workers of its own, so ending it frees all their memory. */
import { proxy } from 'comlink';
import wasmUrl from '../../build/scope/scope_bg.wasm?url';
import { compileModule } from '../engine/compileModule.ts';
import { statisticsModule } from '../tvla/browser.ts';
import { call, connect, lastCall } from '../tvla/connection.ts';
import type { Connection } from '../tvla/connection.ts';
import type { Histograms } from '../tvla/result.ts';
import type { Experiment } from './assess.ts';
import type { FileKind } from './files.ts';
import type { Modules } from './service.ts';
import type { Setup } from './setup.ts';
import { TRAPPED } from './words.ts';
import type { Ending, Live, ScopeService } from './worker.ts';

function scopeModule(): Promise<WebAssembly.Module> {
  return compileModule(wasmUrl, 'oscilloscope');
}

async function loadModules(): Promise<Modules> {
  const [scope, statistics] = await Promise.all([scopeModule(), statisticsModule()]);
  return { scope, statistics };
}

/** Rejects with the signal's reason when cancelled. */
function inWorker<T>(
  signal: AbortSignal,
  work: (worker: Connection<ScopeService>, modules: Modules) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = connect<ScopeService>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  const loading = Promise.race([loadModules(), worker.failure]);
  return lastCall(
    worker,
    signal,
    loading.then((modules) => work(worker, modules)),
  );
}

export interface AssessAllOptions {
  signal: AbortSignal;
  /** Slows a quick run to about this long, so that it can be watched. */
  leastMs: number;
  /** It may still be called just after `onEnd`, since it has a channel of its own. */
  onLive: (index: number, live: Live) => void;
  onEnd: (index: number, ending: Ending) => void;
}

/** Runs them side by side in one pool. One that fails leaves the others running. */
export async function assessAll(
  experiments: readonly Experiment[],
  { signal, leastMs, onLive, onEnd }: AssessAllOptions,
): Promise<void> {
  await inWorker(signal, (worker, modules) =>
    Promise.all(
      experiments.map((experiment, index) => {
        const turn = { index, campaigns: experiments.length, leastMs };
        const report = proxy((live: Live) => onLive(index, live));
        return call(
          worker,
          (service) => service.assess(modules, experiment, turn, report),
          TRAPPED,
        ).then(
          (outcome) => onEnd(index, { outcome }),
          (error: unknown) => onEnd(index, { failure: (error as Error).message }),
        );
      }),
    ),
  );
}

/** Both classes' values at the setup's first cycle. */
export function histogramsFor(
  setup: Setup,
  count: number,
  signal: AbortSignal,
): Promise<Histograms> {
  return inWorker(signal, (worker, modules) =>
    call(worker, (service) => service.histograms(modules, setup, count), TRAPPED),
  );
}

export function campaignFile(
  experiment: Experiment,
  kind: FileKind,
  signal: AbortSignal,
  onProgress: (tracesDone: number) => void,
): Promise<Blob> {
  return inWorker(signal, (worker, modules) =>
    call(worker, (service) => service.file(modules, experiment, kind, proxy(onProgress)), TRAPPED),
  );
}
