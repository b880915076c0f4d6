/** A worker thread of the `tvla` command. */
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { endpointOf } from '../web/core/workers/node.ts';
import { Service } from '../web/core/statistics/service.ts';

if (parentPort) expose(new Service(), endpointOf(parentPort));
