import { expect, test } from 'vitest';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { normal, seededUniform } from '../tvla/noises.ts';
import { KEY, SBOX, weight } from './aes.ts';
import { attack } from './inMemory.ts';

nodePlatform();

const HEX = KEY.toString('hex');
const SAMPLES = 40;
const output = (plain, key) => weight(SBOX[plain ^ key]);

/** Byte n leaks at sample 2n. `shape` edits the plaintexts, and `offset` is added to a whole trace. */
function device({ traces = 2000, leak = () => 0, shape, offset = () => 0 }) {
  const uniform = seededUniform(5);
  const random = new Uint8Array(16 * traces).map(() => 256 * uniform());
  const inputs = shape ? random.map((_, at) => shape(random, at >> 4, at % 16)) : random;
  const values = new Float32Array(traces * SAMPLES).map(
    (_, at) => normal(uniform) + offset(Math.floor(at / SAMPLES)),
  );
  inputs.forEach((plain, at) => {
    values[(at >> 4) * SAMPLES + 2 * (at % 16)] += leak(plain, KEY[at % 16]);
  });
  return { values, inputs, inputWidth: 16, target: 'aes-first-round' };
}

const halfFixed = (random, trace, byte) => random[(trace % 2) * 16 * trace + byte];
const repeated = (random, trace, byte) => random[16 * Math.floor(trace / 20) + byte];

test.each([
  ['half of the inputs fixed', { leak: output, shape: halfFixed }, /50% of the traces have one/],
  ['a fixed class that is offset', { shape: halfFixed, offset: (n) => n % 2 }, /50% of the/],
  ['repeats and drift', { shape: repeated, offset: (n) => n / 200 }, /comes about 2\d times/],
])('%s give no key, and are named', async (_, kind, cause) => {
  const { outcome, key, verdict } = await attack(device(kind));
  expect([outcome, key]).toEqual(['inconclusive', undefined]);
  expect(verdict).toMatch(cause);
});

test('repeated inputs still give a key that stands out', async () => {
  const result = await attack(device({ traces: 8000, leak: output, shape: repeated }));
  expect(result).toMatchObject({ outcome: 'recovered', key: HEX });
});

test.each([0, 3, 7])('the ghosts of the S-box’s bit %i are not taken for the XOR', async (bit) => {
  const leak = (plain, key) => 3 * ((SBOX[plain ^ key] >> bit) & 1);
  const { key, model } = await attack(device({ traces: 5000, leak }));
  expect([key, model]).toEqual([HEX, 'Hamming weight of the S-box’s output']);
});

test.each([
  ['weight', weight, /peaks beyond chance are the plaintext itself leaking, in 16 of/],
  ['lowest bit', (plain) => 3 * (plain & 1), /plaintext/],
  ['value', (plain) => plain / 50, /plaintext/],
])('the plaintext’s %s gives no key', async (_, leak, cause) => {
  const { key, verdict } = await attack(device({ leak }));
  expect(key).toBeUndefined();
  expect(verdict).toMatch(cause);
});

test('bytes that never vary do not call for more traces', async () => {
  const shape = (random, trace, byte) => (byte === 0 ? random[16 * trace] : 0);
  const { verdict } = await attack(device({ leak: output, shape }));
  expect(verdict).toMatch(/never varies in 15 of its 16 bytes/);
  expect(verdict).not.toMatch(/More traces/);
});

test.each([
  ['aes-first-round', (value) => 1000 * value],
  ['aes-first-round', () => 9.9e37],
  ['chacha', (value) => 1000 * value],
  ['chacha', () => 9.9e37],
])(
  'a glitch makes %s inconclusive, and is named (%#)',
  async (target, spoil) => {
    const capture = { ...device({ traces: 500, leak: output }), target };
    for (let at = 7 * SAMPLES; at < 8 * SAMPLES; at++)
      capture.values[at] = spoil(capture.values[at]);
    const { outcome, verdict } = await attack(capture);
    expect(outcome).toBe('inconclusive');
    expect(verdict).toMatch(/Trace 7 is far larger/);
    expect(verdict).not.toMatch(/More traces/);
  },
  60_000,
);

test('a sample that is never finite is named', async () => {
  const capture = device({ traces: 100 });
  for (let at = 39; at < capture.values.length; at += SAMPLES) capture.values[at] = NaN;
  await expect(attack(capture)).rejects.toThrow(/Sample 39 of trace 0 .*--window/);
});
