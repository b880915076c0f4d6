import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { Duplex, PassThrough } from 'node:stream';
import { connect, createServer } from 'node:tls';
import { expect, test } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { aeadActions } from '../../core/simulation/aead.ts';
import { readVerdict } from '../../core/simulation/tagVerdict.ts';
import { toHex } from '../../core/text/hex.ts';
import { opensslSeal, seededRandom } from '../../test-support/oracle.ts';
import { finished } from '../../test-support/simulate.ts';
import { nodeEngine } from '../../core/simulation/node.ts';
import { deliver, differingBytes } from '../../core/tls/delivery.ts';
import { readField, sceneOf } from './params.ts';
import {
  nonceOf,
  receivingStimulus,
  recordOf,
  sendingStimulus,
  withFlip,
} from '../../core/tls/record.ts';

const AEAD = requireDesign('aead');
const engine = nodeEngine();

/** RFC 8446, section 7.1, for no more than one block of SHA-256. */
function expandLabel(secret, label, length) {
  const name = Buffer.from(`tls13 ${label}`);
  const info = Buffer.from([0, length, name.length, ...name, 0, 1]);
  return new Uint8Array(createHmac('sha256', secret).update(info).digest().subarray(0, length));
}

/** What OpenSSL's client sends for each of `contents`, and then to close, over pipes in memory. */
async function opensslRecords(contents) {
  const psk = Buffer.alloc(32, 7);
  const suite = { ciphers: 'TLS_CHACHA20_POLY1305_SHA256', minVersion: 'TLSv1.3' };
  const [up, down] = [new PassThrough(), new PassThrough()];
  const server = createServer({ ...suite, pskCallback: () => psk });
  server.emit('connection', Duplex.from({ readable: up, writable: down }));
  const client = connect({
    ...suite,
    socket: Duplex.from({ readable: down, writable: up }),
    pskCallback: () => ({ psk, identity: 'test' }),
    checkServerIdentity: () => undefined,
  });
  let secret;
  client.on('keylog', (line) => {
    const [name, , hex] = line.toString().trim().split(' ');
    if (name === 'CLIENT_TRAFFIC_SECRET_0') secret = Buffer.from(hex, 'hex');
  });
  const [peer] = await once(server, 'secureConnection');

  const records = [];
  up.on('data', (bytes) => records.push(new Uint8Array(bytes)));
  for (const content of contents) {
    client.write(content);
    await once(peer, 'data');
  }
  for (const end of [client, peer]) end.on('error', () => undefined);
  client.end();
  await once(peer, 'end');
  return { key: expandLabel(secret, 'key', 32), iv: expandLabel(secret, 'iv', 12), records };
}

async function run(stimulus) {
  const simulation = await finished(AEAD, aeadActions(stimulus));
  return { text: (await simulation.output()).ciphertext, ...(await readVerdict(simulation)) };
}

test('records are OpenSSL’s, byte for byte, and open only as they were sent', async () => {
  const random = seededRandom('tls');
  const contents = [18, 63, 300].map(random.bytes);
  const { key, iv, records } = await opensslRecords(contents);
  const closeNotify = Uint8Array.of(1, 0);
  const sent = [...contents.map((content) => [content, 'application']), [closeNotify, 'alert']];
  expect(records).toHaveLength(sent.length);

  for (const [sequence, [content, type]] of sent.entries()) {
    const connection = { key, iv, sequence: BigInt(sequence), busLatency: sequence };
    const [stimulus, record] = [sendingStimulus(connection, content, type), records[sequence]];
    const { text, tag } = await run(stimulus);
    expect(toHex(recordOf(stimulus, text, tag))).toBe(toHex(record));

    const { header, sent: sealed, intact, altered } = await deliver(engine, stimulus, 11);
    expect(toHex(header) + toHex(sealed.ciphertext) + toHex(sealed.tag)).toBe(toHex(record));
    expect(intact).toEqual(sealed);
    const changed = { ...stimulus, message: withFlip(stimulus.message, 11) };
    expect(altered.text).toEqual(changed.message);
    expect(toHex(altered.tag)).toBe(opensslSeal(changed, header).tag);
    expect(differingBytes(altered, sealed)).toBeGreaterThan(12);

    const open = (bytes, changes) => run(receivingStimulus({ ...connection, ...changes }, bytes));
    expect(await open(record)).toMatchObject({ text: stimulus.message, authentic: true });
    for (const bit of [0, 43, 8 * record.length - 1])
      expect((await open(withFlip(record, bit))).authentic).toBe(false);
    expect((await open(record, { sequence: BigInt(sequence + 1) })).authentic).toBe(false);
  }
});

test.each([
  [{}, 'record'],
  [{ present: '1', omitted: 'key' }, 'record'],
  [{ cycle: '40' }, 'send'],
  [{ omitted: 'key,content' }, 'send'],
  [{ scene: 'tag', flip: '50' }, 'tag'],
])('a link with %o opens the scene “%s”', (query, scene) => {
  expect(sceneOf(query)).toBe(scene);
});

test('all 64 bits of the sequence number reach the nonce', () => {
  const nonce = nonceOf({ iv: new Uint8Array(12).fill(0xf0), sequence: 0x8102030405060708n });
  expect(toHex(nonce)).toBe('f0f0f0f071f2f3f4f5f6f7f8');
});

test.each(['18,446,744,073,709,551,615', '0xffffffffffffffff'])(
  '%s is a sequence number',
  (text) => {
    expect(readField('sequence', text).value).toBe(String(2n ** 64n - 1n));
  },
);

test.each([
  ['sequence', String(2n ** 64n), 'needs a whole number'],
  ['sequence', '-1', 'needs a whole number'],
  ['iv', '00', '22 missing'],
  ['content', 'é'.repeat(8193), 'has 16,386 bytes; a record holds 16,384'],
])('a bad %s is named', (field, text, problem) => {
  expect(readField(field, text).problem).toContain(problem);
});
