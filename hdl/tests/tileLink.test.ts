import { expect, test } from 'vitest';
import { elaborate, sourcesOf } from '../../scripts/build/elaborate.ts';
import { aeadActions } from '../../web/core/simulation/aead.ts';
import { readVerdict } from '../../web/core/simulation/tagVerdict.ts';
import { fromHex, toHex } from '../../web/core/text/hex.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { opensslSeal, seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { AEAD_REGISTERS } from '../catalogue/designs/aead.ts';
import { A_VALID, busWorkout, D_READY, drive, GET, PUT_FULL, PUT_PARTIAL } from './tileLink.ts';

const AEAD = requireDesign('aead');
const ANSWER = ['opcode', 'size', 'source', 'denied', 'data', 'corrupt'];
const PINS = [
  ...['rst_ni', 'a_valid_i', 'a_ready_o', 'a_opcode_i', 'a_size_i', 'a_source_i'],
  ...['d_valid_o', 'd_ready_i', ...ANSWER.map((field) => `d_${field}_o`)],
];
const at = (name) => AEAD_REGISTERS[name].address;
const answerIn = (frame) =>
  Object.fromEntries(ANSWER.map((field) => [field, frame.number(`d_${field}_o`)]));

const random = seededRandom('bus');
const [stimulus, aad] = [{ ...random.stimulus(38), counter: 1 }, random.bytes(8)];
const sealed = opensslSeal(stimulus, aad);
const SEALING = aeadActions({ ...stimulus, authentication: { aad } });
const upTo = (kind, actions = SEALING) =>
  actions.slice(0, actions.findIndex((action) => action.kind === kind) + 1);

/** One request, once the design has nothing left to do. */
const request = (fields) => [
  { kind: 'pause', cycles: 60 },
  drive(A_VALID, 1, fields),
  drive(D_READY, 1),
];

async function answerTo(before, fields) {
  const simulation = await finished(AEAD, [...before, ...request(fields)]);
  const frame = await simulation.frame(simulation.progress.reachedCycle - 1, PINS);
  expect(frame.isHigh('d_valid_o')).toBe(true);
  return answerIn(frame);
}

async function expectSealed(actions) {
  const simulation = await finished(AEAD, actions);
  expect({
    ciphertext: toHex((await simulation.output()).ciphertext),
    tag: toHex((await readVerdict(simulation)).tag),
  }).toEqual(sealed);
  return simulation;
}

test.each([
  [0, 1],
  [1, 0],
  [3, 7],
  [0, 90],
])('a master with a latency of %i that holds answers for %i gets the same', async (...pace) => {
  const [latency, hold] = pace;
  const { progress } = await expectSealed([{ kind: 'bus', latency, hold }, ...SEALING.slice(1)]);
  expect(progress.firstCycle).toBe(-12 * (2 + latency + hold));
});

test('under any master, each request gets one answer, which holds until it is taken', async () => {
  const simulation = await finished(AEAD, busWorkout(seededRandom('rules')));
  const { firstCycle, reachedCycle } = simulation.progress;
  const frames = await simulation.frames(firstCycle, reachedCycle, PINS);
  const seen = { accepted: 0, heldBack: 0, waiting: 0, denied: 0 };
  for (const [index, after] of frames.slice(1).entries()) {
    const before = frames[index];
    const high = (pin) => before.isHigh(pin);
    if (!high('rst_ni') || !after.isHigh('rst_ni')) continue;
    const accepted = high('a_valid_i') && high('a_ready_o');
    const waiting = high('d_valid_o') && !high('d_ready_i');
    expect(accepted && waiting).toBe(false);
    expect(after.isHigh('d_valid_o')).toBe(accepted || waiting);
    if (waiting) expect(answerIn(after)).toEqual(answerIn(before));
    if (accepted)
      expect(answerIn(after)).toMatchObject({
        opcode: Number(before.number('a_opcode_i') === GET),
        size: before.number('a_size_i'),
        source: before.number('a_source_i'),
      });
    seen.accepted += accepted;
    seen.heldBack += high('a_valid_i') && !accepted;
    seen.waiting += waiting;
    seen.denied += accepted && after.isHigh('d_denied_o');
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

const put = (name, changes) => ({ opcode: PUT_FULL, address: at(name), data: 0x5a5a, ...changes });
test.each([
  ['a read of an unmapped address', { address: 0x58 }],
  ['a write to an unmapped address', put('key', { address: 0x2c })],
  ['a write that is the key’s in its low bits', put('key', { address: 0x800 })],
  ['a read of the key', { address: at('key') }],
  ['a read of the nonce', { address: at('nonce') }],
  ['a write to the status', put('status')],
  ['part of a word of the key', put('key', { opcode: PUT_PARTIAL, mask: 0b0011 })],
  ['bytes that do not begin a word', put('text', { opcode: PUT_PARTIAL, mask: 0b0110 })],
  ['an atomic operation', put('text', { opcode: 2 })],
  ['a burst', put('text', { size: 3 })],
  ['a reserved parameter', put('text', { param: 1 })],
  ['corrupt data', put('text', { corrupt: 1 })],
])('%s is denied, and the message goes on unharmed', async (_, fields) => {
  const read = Number(fields.opcode === undefined);
  const begun = upTo('aad');
  expect(await answerTo(begun, fields)).toMatchObject({ denied: 1, data: 0, corrupt: read });
  await expectSealed([...begun, ...request(fields), ...SEALING.slice(begun.length)]);
});

test.each([
  ['text before a start', upTo('nonce'), 'text'],
  ['a finish before a start', upTo('nonce'), 'finish'],
  ['AAD after text', upTo('encrypt'), 'aad'],
  ['text after a partial word', upTo('encrypt'), 'text'],
  ['AAD after a partial word', [...upTo('counter'), { kind: 'aad', bytes: aad.slice(1) }], 'aad'],
  ['text after a new nonce', [...upTo('aad'), { kind: 'nonce', bytes: stimulus.nonce }], 'text'],
  ['a second finish', SEALING, 'finish'],
])('%s is denied', async (_, before, name) => {
  expect(await answerTo(before, put(name))).toMatchObject({ denied: 1 });
});

test('no read gives the one-time key, or a tag before its time', async () => {
  for (const [before, name] of [
    [upTo('counter'), 'text'],
    [upTo('aad'), 'text'],
    [[...SEALING, { kind: 'counter', value: 1 }], 'tag'],
  ])
    expect(await answerTo(before, { address: at(name) })).toMatchObject({ denied: 0, data: 0 });
});

test('a rejected message cannot be tried again with another tag', async () => {
  const opening = (tag) =>
    aeadActions({ ...stimulus, message: fromHex(sealed.ciphertext), authentication: { aad, tag } });
  const [right, wrong] = [fromHex(sealed.tag), new Uint8Array(16)];
  const status = async (first, second) =>
    (await answerTo([...opening(first), { kind: 'tag', bytes: second }], { address: at('status') }))
      .data;
  expect([await status(wrong, right), await status(right, wrong)]).toEqual([0x71, 0x73]);
});

test('the engine reports a denial, and an action that a protocol lacks', async () => {
  await expect(finished(AEAD, [{ kind: 'finish' }])).rejects.toThrow(
    'denied an access to address 0x50',
  );
  await expect(finished(requireDesign('comb-4qr'), [{ kind: 'finish' }])).rejects.toThrow(
    'the host of the control port protocol cannot finish an authenticated message',
  );
});

test('a word that would overflow its length is denied', async () => {
  const withBits = (LengthBits) => elaborate({ ...sourcesOf(AEAD), parameters: { LengthBits } });
  const circuit = loadWasm().Circuit.fromYosysJson(JSON.stringify(await withBits(6)));
  const run = (length) => () =>
    circuit.start(AEAD.protocol, aeadActions(random.stimulus(length))).advance(1000);
  expect(run(60)().finished).toBe(true);
  expect(run(61)).toThrow('denied an access to address 0x3c');
  await expect(withBits(38)).rejects.toThrow('LengthBits must be from 3 to 37');
});
