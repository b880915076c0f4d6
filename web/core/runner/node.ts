/** The statistics under Node: the same WebAssembly as the site, with worker threads for jobs. */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Connection } from '../workers/connection.ts';
import { PACKAGE_ROOT } from '../simulation/node.ts';
import { endpointOf } from '../workers/node.ts';
import { startStatistics } from '../statistics/feeder.ts';
import type { Platform, RemoteJob } from './job.ts';
import { remoteJob, TRAPPED } from '../statistics/remoteJob.ts';
import type { Service } from '../statistics/service.ts';

function startJob(module: WebAssembly.Module): RemoteJob {
  const worker = new Worker(join(PACKAGE_ROOT, 'build/cli/worker.js'));
  const connection = new Connection<Service>(endpointOf(worker), () => worker.terminate(), TRAPPED);
  worker.on('error', (error) => connection.end(error));
  return remoteJob(connection, module);
}

/** Also starts the statistics in this thread. */
export function nodePlatform(): Platform {
  const module = new WebAssembly.Module(
    readFileSync(join(PACKAGE_ROOT, 'build/statistics/statistics_bg.wasm')),
  );
  startStatistics(module);
  return { cores: availableParallelism(), startJob: () => startJob(module) };
}
