/** A page's connection to a worker with Yosys in it. Stopping ends the worker, and the next call starts another. */
import { proxy } from 'comlink';
import engineUrl from '../../../../build/engine/engine_bg.wasm?url';
import { compileModule } from '../../workers/compileModule.ts';
import { connect } from '../../workers/connection.ts';
import type { Connection } from '../../workers/connection.ts';
import type { Area } from '../area.ts';
import type { CompiledProject } from '../compile.ts';
import { ELABORATION_SECONDS, SYNTHESIS_MINUTES, TOO_SLOW } from '../limits.ts';
import type { ProjectFiles } from '../project.ts';
import type { Naming } from '../specs.ts';
import { yosysParts } from './download.ts';
import type { Outcome, Step, YosysService } from './worker.ts';

const TRAPPED =
  'Yosys stopped, perhaps for lack of memory. Look for a very large array, or a loop that does not end.';

export class YosysWorker {
  #current:
    | { worker: Connection<YosysService>; download: AbortController; started: Promise<void> }
    | undefined;

  /** Resolves once it can compile. `onBytes` follows the download, if this call starts one. */
  async ready(
    onBytes: (bytes: number) => void = () => undefined,
  ): Promise<Connection<YosysService>> {
    if (!this.#current || this.#current.worker.ended) {
      const worker = connect<YosysService>(
        new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
        TRAPPED,
      );
      const download = new AbortController();
      const started = worker.call(async (service) =>
        service.start(
          ...(await Promise.all([
            compileModule(engineUrl, 'engine'),
            yosysParts(download.signal, onBytes),
          ])),
        ),
      );
      started.catch((error: unknown) => worker.end(error as Error));
      this.#current = { worker, download, started };
    }
    const { worker, started } = this.#current;
    await started;
    return worker;
  }

  stop(reason?: Error): void {
    this.#current?.download.abort();
    this.#current?.worker.end(reason);
  }

  async compile(
    project: ProjectFiles,
    naming: Naming,
    onStep: (step: Step) => void,
  ): Promise<Outcome> {
    const worker = await this.ready();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tell = (step: Step): void => {
      clearTimeout(timer);
      if ('yosysIsRunning' in step && step.yosysIsRunning)
        timer = setTimeout(() => worker.end(new Error(TOO_SLOW)), 1000 * ELABORATION_SECONDS);
      onStep(step);
    };
    return worker
      .call<Outcome>((service) => service.compile(project, naming, proxy(tell)))
      .finally(() => clearTimeout(timer));
  }

  async synthesise(design: CompiledProject['design']): Promise<Area> {
    const worker = await this.ready();
    const late = new Error(`Synthesis was stopped after ${SYNTHESIS_MINUTES} minutes.`);
    const timer = setTimeout(() => worker.end(late), 60_000 * SYNTHESIS_MINUTES);
    return worker.call((service) => service.synthesise(design)).finally(() => clearTimeout(timer));
  }
}
