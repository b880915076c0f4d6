import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import adapter from 'comlink/dist/esm/node-adapter.js';

/** Comlink's types for this adapter describe an older Node. */
export const endpointOf = adapter as unknown as (port: MessagePort | Worker) => Endpoint;
