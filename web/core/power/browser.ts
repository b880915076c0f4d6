/** The oscilloscope for a page. Each call has workers of its own, so ending it frees all their memory. */
import { proxy } from 'comlink';
import type { Remote } from 'comlink';
import wasmUrl from '../../../build/power/power_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';
import { connect, isTrap } from '../workers/connection.ts';
import { statisticsModule } from '../runner/browser.ts';
import type { Histograms } from '../statistics/result.ts';
import type { Experiment } from './experiment.ts';
import type { FileKind } from './files.ts';
import type { Modules } from './service.ts';
import type { Setup } from './setup.ts';
import { TRAPPED } from './captions.ts';
import type { Ending, Live, ScopeService } from './worker.ts';

async function loadModules(): Promise<Modules> {
  const [scope, statistics] = await Promise.all([
    compileModule(wasmUrl, 'oscilloscope'),
    statisticsModule(),
  ]);
  return { scope, statistics };
}

/** Rejects with the signal's reason when cancelled. */
function inWorker<T>(
  signal: AbortSignal,
  work: (service: Remote<ScopeService>, modules: Modules) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = connect<ScopeService>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    TRAPPED,
  );
  return worker.lastCall(signal, async (service) => work(service, await loadModules()));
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
  await inWorker(signal, (service, modules) =>
    Promise.all(
      experiments.map((experiment, index) => {
        const turn = { index, campaigns: experiments.length, leastMs };
        const report = proxy((live: Live) => onLive(index, live));
        return service.assess(modules, experiment, turn, report).then(
          (outcome) => onEnd(index, { outcome }),
          (error: unknown) => {
            if (isTrap(error)) throw error;
            onEnd(index, { failure: (error as Error).message });
          },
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
  return inWorker(signal, (service, modules) => service.histograms(modules, setup, count));
}

export function campaignFile(
  experiment: Experiment,
  kind: FileKind,
  signal: AbortSignal,
  onProgress: (tracesDone: number) => void,
): Promise<Blob> {
  return inWorker(signal, (service, modules) =>
    service.file(modules, experiment, kind, proxy(onProgress)),
  );
}
