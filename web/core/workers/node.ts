/** Lets Comlink use Node's worker threads. Its own adapter ships without usable types. */
import type { MessagePort, Transferable, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

export function endpointOf(port: MessagePort | Worker): Endpoint {
  const events = new EventTarget();
  port.on('message', (data: unknown) =>
    events.dispatchEvent(new MessageEvent('message', { data })),
  );
  return {
    postMessage: (message, moved) => port.postMessage(message, moved as Transferable[]),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  };
}
