import type { Connection } from '../workers/connection.ts';
import type { RemoteJob } from '../runner/job.ts';
import type { Service } from './service.ts';

export const TRAPPED = 'The statistics stopped, perhaps for lack of memory. Try a sample window.';

export function remoteJob(worker: Connection<Service>, module: WebAssembly.Module): RemoteJob {
  return {
    open: (spec) =>
      worker.call(async (service) => {
        await service.start(module);
        await service.open(spec);
      }),
    sums: (task) => worker.call((service) => service.sums(task)),
    close: () => worker.call((service) => service.close()),
    async stop() {
      await worker.end();
    },
  };
}
