import { describe, expect, test } from 'vitest';
import { range } from '../../web/core/range.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { framesUnder, gadgetOutputs } from './gadgets.ts';

const parity = (sharing) => (sharing ^ (sharing >> 1) ^ (sharing >> 2)) & 1;
const majority = (a, b, c) => Number(a + b + c >= 2);
const triples = (shares) =>
  range(8 ** shares).map((all) => range(3).map((at) => (all >> (at * shares)) % 2 ** shares));

/** Every input after every other would take too long; this follows each by a random one. */
function shuffled(inputs, seed) {
  const random = seededRandom(seed);
  return range(2000).map(() => inputs[random.below(inputs.length)]);
}

test.each([
  ['ti_xor2', (a, b) => a ^ b],
  ['ti_xor3', (a, b, c) => a ^ b ^ c],
  ['ti_carry', majority],
])('%s is correct, and gives each valid sharing equally often', async (gadget, plain) => {
  const inputs = triples(3);
  const outputs = await gadgetOutputs(gadget, inputs, 0);
  const counts = new Map();
  inputs.forEach((input, index) => {
    expect(parity(outputs[index])).toBe(plain(...input.map(parity)));
    const key = `${input.map(parity)} ${outputs[index]}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  });
  expect([...counts.values()]).toEqual(Array(32).fill(16));
});

test('the encoders are Eqs. 10 and 16, and the decoders undo them', async () => {
  const inputs = range(8).map((all) => [all & 1, all >> 1]);
  const three = await gadgetOutputs('ti_encoder', inputs, 0);
  const two = await gadgetOutputs('lc_encoder', inputs, 0);
  expect(three).toEqual([0b000, 0b001, 0b011, 0b010, 0b101, 0b100, 0b110, 0b111]);
  expect(two).toEqual([0b00, 0b01, 0b11, 0b10, 0b00, 0b01, 0b11, 0b10]);
  const values = inputs.map(([value]) => value);
  const decoded = (gadget, sharings) =>
    gadgetOutputs(
      gadget,
      sharings.map((a) => [a]),
      0,
    );
  expect(await decoded('ti_decoder', three)).toEqual(values);
  expect(await decoded('lc_decoder', two)).toEqual(values);
});

// The last two settle a cycle sooner than Table 6 of the thesis allows: 3 and 4.
test.each([
  ['lc_not', 0, (a) => a ^ 1],
  ['lc_and', 1, (a, b) => a & b],
  ['lc_or', 1, (a, b) => a | b],
  ['lc_xor', 2, (a, b) => a ^ b],
  ['lc_carry', 2, majority],
  ['lc_xor3', 3, (a, b, c) => a ^ b ^ c],
])('%s is right after %i edges, and no fewer', async (gadget, edges, plain) => {
  const inputs = [...triples(2), ...shuffled(triples(2), gadget)];
  const expected = inputs.map((input) => plain(...input.map(parity)));
  const after = async (held) => (await gadgetOutputs(gadget, inputs, held)).map(parity);
  expect(await after(edges)).toEqual(expected);
  if (edges > 0) expect(await after(edges - 1)).not.toEqual(expected);
});

describe('the LFSR', () => {
  const [LOAD, STEP] = [1, 2];
  const STATE = 'u_lfsr.state_q';
  const PERIOD = 2n ** 40n - 1n;
  const PRIMES = [3n, 5n, 11n, 17n, 31n, 41n, 61681n];
  const IDENTITY = range(40).map((bit) => 1n << BigInt(bit));

  /** A matrix over GF(2) is the list of its columns. */
  const apply = (matrix, vector) =>
    matrix.reduce((sum, column, bit) => ((vector >> BigInt(bit)) & 1n ? sum ^ column : sum), 0n);
  const multiply = (left, right) => right.map((column) => apply(left, column));
  function power(matrix, exponent) {
    if (exponent === 0n) return IDENTITY;
    const root = power(multiply(matrix, matrix), exponent >> 1n);
    return exponent & 1n ? multiply(matrix, root) : root;
  }

  async function stepped(states) {
    const pins = states.flatMap((data) => [{ control: LOAD, data }, { control: STEP }, {}]);
    const frames = await framesUnder(pins, [STATE]);
    return states.map((_, index) => BigInt(`0x${frames[3 * index + 2].hex(STATE)}`));
  }

  test('has a step of order 2⁴⁰ − 1', async () => {
    const step = await stepped(IDENTITY);
    const random = seededRandom('linear');
    const states = range(50).map(() => BigInt(random.below(2 ** 40)));
    expect(await stepped(states)).toEqual(states.map((state) => apply(step, state)));

    expect(PRIMES.reduce((product, prime) => product * prime, 5n)).toBe(PERIOD);
    expect(power(step, PERIOD)).toEqual(IDENTITY);
    for (const prime of PRIMES) expect(power(step, PERIOD / prime)).not.toEqual(IDENTITY);
  });

  test('gives each bit of its sequence once', async () => {
    const first = seededRandom('sequence').below(2 ** 40);
    const sequence = range(40).map((bit) => Math.floor(first / 2 ** bit) % 2);
    for (let at = 0; sequence.length < 320; at++)
      sequence.push(sequence[at] ^ sequence[at + 2] ^ sequence[at + 19] ^ sequence[at + 21]);

    const pins = [{ control: LOAD, data: first }, ...Array(10).fill({ control: STEP })];
    const frames = (await framesUnder(pins, ['lfsr_bits'])).slice(1);
    expect(
      frames.flatMap((frame) => range(32).map((bit) => (frame.number('lfsr_bits') >>> bit) & 1)),
    ).toEqual(sequence);
  });
});
