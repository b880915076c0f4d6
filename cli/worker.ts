/** A worker thread of the `tvla` command. */
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { endpointOf } from '../web/engine/threadEndpoint.ts';
import { Service } from '../web/tvla/service.ts';

if (parentPort) expose(new Service(), endpointOf(parentPort));
