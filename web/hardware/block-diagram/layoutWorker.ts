/** The layout library, in a worker of its own. It is large, so it is fetched on first use. */
import Elk from 'elkjs/lib/elk-api.js';
import type { ELK } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { Graph } from './graph.ts';
import { layOut } from './layout.ts';
import type { Layout } from './layout.ts';

let started: { elk: ELK; failure: Promise<never> } | undefined;

function start(): NonNullable<typeof started> {
  const worker = new Worker(workerUrl);
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      started = undefined;
      worker.terminate();
      reject(new Error('The block diagram’s layout could not be loaded. Check the connection.'));
    }),
  );
  return { elk: new Elk({ workerFactory: () => worker, algorithms: ['layered'] }), failure };
}

export function layOutInWorker(graph: Graph): Promise<Layout> {
  const { elk, failure } = (started ??= start());
  return Promise.race([layOut(elk, graph), failure]);
}
