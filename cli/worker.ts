/** A worker thread of the `tvla` command. */
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { endpointOf } from '../web/core/workers/node.ts';
import { JobService } from '../web/core/runner/job.ts';

if (parentPort) expose(new JobService(), endpointOf(parentPort));
