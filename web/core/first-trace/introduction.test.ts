// The first scenes' figures, against a quarter round and a t-test written out here.
import { expect, test } from 'vitest';
import { EXAMPLE_STIMULUS } from '../lessons/answers/context.ts';
import { answerHere } from '../lessons/answers/node.ts';
import { nodePlatform } from '../runner/node.ts';
import { nodeEngine } from '../simulation/node.ts';
import { readRecording } from '../power/node.ts';
import { measure } from './measure.ts';
import { setupFor, WHOLE_BLOCK } from './setup.ts';
import { writesOf } from './writes.ts';

const OTHER = {
  ...EXAMPLE_STIMULUS,
  key: Uint8Array.from({ length: 32 }, (_, place) => 201 + 37 * place),
  counter: 0xfedcba98,
};

const ones = (word) => (word >>> 0).toString(2).replaceAll('0', '').length;
const rotated = (word, bits) => (word << bits) | (word >>> (32 - bits));

/** The written word before and after each operation of RFC 8439's first quarter round. */
function expectedWrites({ key, counter }) {
  const bytes = Buffer.from(key);
  const words = { a: 0x61707865, b: bytes.readUInt32LE(0), c: bytes.readUInt32LE(16), d: counter };
  const write = (name, value) => [name, words[name], (words[name] = value >>> 0)];
  return [
    ['a', 'b', 'd', 16],
    ['c', 'd', 'b', 12],
    ['a', 'b', 'd', 8],
    ['c', 'd', 'b', 7],
  ].flatMap(([sum, addend, mixed, bits]) => [
    write(sum, words[sum] + words[addend]),
    write(mixed, rotated(words[mixed] ^ words[sum], bits)),
  ]);
}

async function measured(stimulus, changes, counts, kept) {
  const source = await readRecording(setupFor(stimulus, changes), Math.max(kept, ...counts));
  return measure(nodePlatform().module, source, { counts, kept });
}

function welch(traces, sample) {
  const [fixed, random] = [0, 1].map((side) => {
    const values = traces.filter(({ label }) => label === side).map((each) => each.samples[sample]);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
    return { mean, variance: squares / (values.length - 1) / values.length };
  });
  return (fixed.mean - random.mean) / Math.sqrt(fixed.variance + random.variance);
}

test.each([EXAMPLE_STIMULUS, OTHER])(
  'the flips on show add up to the recorded trace',
  async (stimulus) => {
    const expected = expectedWrites(stimulus);
    const writes = await writesOf(nodeEngine(), stimulus);
    expect(writes.map(({ register, before, after }) => [register, before, after])).toEqual(
      expected,
    );

    // A three-bit counter of the operations, and one bit of the phase as the last one ends.
    const control = [1, 2, 1, 3, 1, 2, 1, 4];
    const flips = expected.map(([, before, after]) => ones(before ^ after));
    expect(writes.map((write) => [write.flips, write.controlFlips])).toEqual(
      flips.map((count, step) => [count, control[step]]),
    );
    const { traces } = await measured(stimulus, { noise: 0, campaign: 'control' }, [], 1);
    expect(traces[0].samples).toEqual(flips.map((count, step) => count + control[step]));

    const counts = { distance: flips[3], weight: ones(expected[3][2]), power: flips[3] + 3 };
    for (const [count, value] of Object.entries(counts))
      expect((await answerHere({ of: 'flips', cycle: 7, count }, { stimulus })).value).toBe(value);
  },
);

test('each frame’s t is that of the traces so far, and so is a question’s', async () => {
  const { traces, results } = await measured(OTHER, { noise: 16 }, [25, 1600], 1600);
  for (const [index, count] of [25, 1600].entries())
    results[index].orders[0].t.forEach((t, sample) =>
      expect(t).toBeCloseTo(welch(traces.slice(0, count), sample), 9),
    );
  const query = { of: 'tValue', cycle: 9, traces: 1600, noise: 16 };
  expect((await answerHere(query, { stimulus: OTHER })).value.toFixed(1)).toBe(
    Math.abs(welch(traces, 5)).toFixed(1),
  );
});

test('chance passes 2 as often as the normal distribution says', async () => {
  const { traces } = await measured(OTHER, { span: WHOLE_BLOCK, campaign: 'control' }, [], 300);
  const cycles = traces[0].samples.length;
  const alarms = traces[0].samples.filter(
    (_, sample) => Math.abs(welch(traces, sample)) > 2,
  ).length;
  const query = { of: 'falseAlarms', traces: 300, beyond: 2 };
  expect((await answerHere(query, { stimulus: OTHER })).value).toBe(alarms);
  expect(Math.abs(alarms - cycles / 22)).toBeLessThan(3 * Math.sqrt(cycles / 22));
});
