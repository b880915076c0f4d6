// The authenticated cipher's campaign, against OpenSSL, Verilator and single runs of the design.
import { createDecipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { AEAD_ROLES } from '../../../hdl/catalogue/roles/aead.ts';
import { AEAD } from '../../../hdl/catalogue/designs/aead.ts';
import { replay, sampleRun } from '../../../hdl/tests/lockstep.ts';
import { sourcesOf } from '../../../scripts/build/elaborate.ts';
import { verilatedModel } from '../../../scripts/verilator/model.ts';
import { aeadActions } from '../simulation/aead.ts';
import {
  bytes,
  circuitOf,
  counted,
  firstRandom,
  lastCycle,
  open,
  shaped,
  traceOf,
} from '../../test-support/oscilloscope.ts';
import { MAX_FIELD_BYTES, messagesOf } from './inputs.ts';
import { MAX_MESSAGES } from './setup.ts';
import { timelineOf } from './timeline.ts';

const messagesIn = (recorder, start) =>
  messagesOf(recorder.inputs({ start, end: start + 1 }), recorder.description);
const actionsOf = ({ key, nonce, aad, text, tag }) =>
  aeadActions({ key, nonce, counter: 1, message: text, authentication: { aad, tag } });
const runOf = (messages, last) =>
  sampleRun(circuitOf('aead'), AEAD.protocol, messages.flatMap(actionsOf), last);

/** Throws unless the tag is right. */
function opened({ key, nonce, aad, text, tag }) {
  const decipher = createDecipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 });
  decipher.setAAD(aad).setAuthTag(tag);
  return Uint8Array.from(Buffer.concat([decipher.update(text), decipher.final()]));
}

test.each([
  [4, 12, 64],
  [2, 5, 67],
  [3, 0, 0],
])('%i messages of %i and %i bytes switch as they do in Verilator', async (...shape) => {
  const [whole, core] = [
    await open('aead', shaped(...shape)),
    await open('aead', { ...shaped(...shape), ports: false }),
  ];
  for (const trace of [whole.labels({ start: 0, end: 64 }).indexOf(0), firstRandom(whole, 1500)]) {
    const run = runOf(messagesIn(whole, trace), lastCycle(whole));
    const rows = replay(run, await verilatedModel(sourcesOf(AEAD)));
    expect(traceOf(whole, trace)).toEqual(counted(run, rows, whole, 'distance', () => true));
    expect(traceOf(core, trace)).toEqual(
      counted(run, rows, core, 'distance', (name) => name.startsWith('u_core.')),
    );

    // The last answer of a message is the status: checked, and in bit 1 authentic.
    const accepted = (cycle) =>
      (run.offsets.read(rows[cycle - run.firstCycle], 'd_data_o')[0] >> 1) & 1;
    const { messages } = timelineOf(AEAD, whole.description);
    expect(messages.map(({ end }) => accepted(end - 2))).toEqual([0, 1, 0, 1].slice(0, shape[0]));
  }
});

test.each([
  ['vector', ['nonce', 'aad', 'text', 'tag']],
  ['nonce', ['nonce', 'tag']],
  ['aad', ['aad', 'tag']],
  ['message', ['text', 'tag']],
  ['key', ['key', 'tag']],
  ['control', []],
])(
  'the %s campaign varies %j, and every tag is one that OpenSSL accepts',
  async (campaign, drawn) => {
    const recorder = await open('aead', { ...shaped(2, 5, 19), campaign });
    const labels = [...recorder.labels({ start: 0, end: 40 })];
    const decryptions = labels.map((_, trace) => messagesIn(recorder, trace)[1]);
    const varying = (label) =>
      Object.keys(decryptions[0]).filter(
        (field) =>
          new Set(
            decryptions.flatMap((message, trace) =>
              labels[trace] === label ? message[field].join() : [],
            ),
          ).size > 1,
      );
    expect([varying(0), varying(1)]).toEqual([[], drawn]);
    expect(decryptions.map(opened)[labels.indexOf(0)]).toEqual(bytes(19));
  },
);

test('the phases tile the trace, and each message runs as it would alone', async () => {
  const recorder = await open('aead', shaped(3, 12, 20));
  const { messages, phases, units } = timelineOf(AEAD, recorder.description);
  const work = ['oneTimeKey', 'aad', 'message', 'lengths', 'tag'];
  const [encryption, decryption] = [
    ['key', 'nonce', ...work],
    ['key', 'nonce', 'tag', ...work],
  ];
  expect(phases.map(({ phase }) => phase)).toEqual([...encryption, ...decryption, ...encryption]);
  expect(phases.map(({ start }) => start)).toEqual([
    recorder.description.firstCycle,
    ...phases.slice(0, -1).map(({ end }) => end),
  ]);
  expect(messages.map(({ decrypt }) => decrypt)).toEqual([false, true, false]);
  // One block of AAD, two of text and the lengths, each taken and then multiplied digit by digit.
  expect(
    units
      .find(({ name }) => name === 'poly')
      .busy.reduce((sum, { start, end }) => sum + end - start, 0),
  ).toBe(3 * 4 * (1 + AEAD.drawing.digits));

  const inputs = messagesIn(recorder, 0);
  const together = runOf(inputs, lastCycle(recorder));
  const sum = (run, cycle) => [
    ...run.offsets.read(run.rows[cycle - run.firstCycle], AEAD_ROLES.poly.factor),
  ];
  for (const [place, { start, end, origin }] of messages.entries()) {
    const alone = runOf([inputs[place]], end - 1 - origin);
    expect(alone.firstCycle + 1).toBe(start - origin);
    expect(sum(alone, end - 30 - origin)).toEqual(sum(together, end - 30));
  }
});

test('a design that watches no signal has the same messages, each of one phase', async () => {
  const known = await open('aead', shaped(3, 5, 9));
  const design = { ...known.setup.design, drawing: undefined, trigger: { core: ['u_core'] } };
  const { phases } = timelineOf(
    AEAD,
    (await open('aead', { ...shaped(3, 5, 9), design })).description,
  );
  const keys = timelineOf(AEAD, known.description).phases.filter(({ phase }) => phase === 'key');
  expect(phases).toMatchObject(keys.map(({ message, start }) => ({ message, start })));
});

test('the largest vector is recorded, and a larger one refused', async () => {
  const recorder = await open('aead', shaped(MAX_MESSAGES, MAX_FIELD_BYTES, MAX_FIELD_BYTES));
  expect(timelineOf(AEAD, recorder.description).messages).toHaveLength(MAX_MESSAGES);
  for (const shape of [
    [MAX_MESSAGES + 1, 0, 0],
    [1, MAX_FIELD_BYTES + 1, 0],
    [1, 0, MAX_FIELD_BYTES + 1],
  ])
    await expect(open('aead', shaped(...shape))).rejects.toThrow(
      'a test vector has 1 to 8 messages',
    );
  await expect(open('aead', { ...shaped(1, 0, 0), campaign: 'counter' })).rejects.toThrow(
    'aead has no campaign “counter”',
  );
});
