import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { endpointOf } from './node.ts';
import { Connection } from './connection.ts';

const SERVICE = {
  double: (value) => 2 * value,
  hang: () => new Promise(() => undefined),
  refuse() {
    throw new RangeError('Too long.');
  },
  trap() {
    throw new WebAssembly.RuntimeError('unreachable');
  },
};

function open() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(SERVICE, endpointOf(port2));
  const terminate = vi.fn();
  return { worker: new Connection(endpointOf(port1), terminate, 'Out of memory.'), terminate };
}

test('an ordinary error leaves the worker in use', async () => {
  const { worker, terminate } = open();
  await expect(worker.call((service) => service.refuse())).rejects.toThrow('Too long.');
  expect(await worker.call((service) => service.double(21))).toBe(42);
  expect(terminate).not.toHaveBeenCalled();
});

test('a trap ends the worker, and fails waiting and later calls', async () => {
  const { worker, terminate } = open();
  const outcomes = await Promise.allSettled([
    worker.call((service) => service.hang()),
    worker.call((service) => service.trap()),
  ]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(Array(2).fill('Out of memory.'));
  await expect(worker.call((service) => service.double(1))).rejects.toThrow('Out of memory.');
  expect(terminate).toHaveBeenCalledOnce();
});

test('a last call ends the worker once it has its answer', async () => {
  const { worker, terminate } = open();
  expect(await worker.lastCall(undefined, (service) => service.double(2))).toBe(4);
  expect(terminate).toHaveBeenCalledOnce();
});

test.for(['before', 'during'])('a last call cancelled %s it gives the reason', async (when) => {
  const { worker, terminate } = open();
  const controller = new AbortController();
  const cancel = () => controller.abort(new Error('Cancelled.'));
  if (when === 'before') cancel();
  else setTimeout(cancel);
  await expect(worker.lastCall(controller.signal, (service) => service.hang())).rejects.toThrow(
    'Cancelled.',
  );
  expect(terminate).toHaveBeenCalledOnce();
});
