import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerClient } from './client.ts';
import { Connection } from './connection.ts';
import { endpointOf } from './node.ts';

/** Each worker answers `whoAmI` with its number, and with the module that it was started on. */
function clientOf(compile = async () => 'module') {
  let workers = 0;
  function connect() {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    const identity = [++workers];
    const service = {
      start: (module) => void identity.push(module),
      whoAmI: () => identity.join(' '),
      hang: () => new Promise(() => undefined),
      fail: () => Promise.reject(new Error('Failed.')),
    };
    expose(service, endpointOf(port2));
    return new Connection(endpointOf(port1), () => undefined, 'Trapped.');
  }
  return new WorkerClient(connect, compile);
}

const whoAmI = (service) => service.whoAmI();

test('calls share one worker, until a failure replaces it', async () => {
  const client = clientOf();
  const answers = await Promise.all([client.call(whoAmI), client.call(whoAmI)]);
  expect(answers).toEqual(['1 module', '1 module']);
  await expect(client.call((service) => service.fail())).rejects.toThrow('Failed.');
  expect(await client.call(whoAmI)).toBe('2 module');
});

test('a failed download is reported, and tried again at the next call', async () => {
  const client = clientOf(
    vi.fn().mockRejectedValueOnce(new Error('Offline.')).mockResolvedValue('module'),
  );
  await expect(client.call(whoAmI)).rejects.toThrow('Offline.');
  expect(await client.call(whoAmI)).toBe('2 module');
});

test('abandoning a call leaves the one behind it to a new worker', async () => {
  const client = clientOf();
  const [abandoned, next] = await Promise.allSettled([
    client.callInTurn(
      (service) => service.hang(),
      () => false,
    ),
    client.callInTurn(whoAmI, () => true),
  ]);
  expect([abandoned.reason.message, next.value]).toEqual(['Abandoned.', '2 module']);
});
