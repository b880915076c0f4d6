/** The runner under Node: the same WebAssembly as the site, with worker threads for a pool. */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package/node.ts';
import { startStatistics } from '../statistics/feeder.ts';
import { Connection } from '../workers/connection.ts';
import { endpointOf } from '../workers/node.ts';
import type { JobService } from './job.ts';
import type { Platform } from './pool.ts';

let module: WebAssembly.Module | undefined;

function startWorker(trapped: string): Connection<JobService> {
  // Not an import, since a run with one job has no use for it.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const thread = new Worker(join(PACKAGE_ROOT, 'build/cli/worker.js'));
  const worker = new Connection<JobService>(endpointOf(thread), () => thread.terminate(), trapped);
  thread.on('error', (error) => worker.end(error));
  return worker;
}

/** Also starts the statistics in this thread. */
export function nodePlatform(): Platform {
  module ??= new WebAssembly.Module(
    readFileSync(join(PACKAGE_ROOT, 'build/statistics/statistics_bg.wasm')),
  );
  startStatistics(module);
  return { cores: availableParallelism(), module, startWorker };
}
