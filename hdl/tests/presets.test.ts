// The masking lab's presets against the shipped RTL, share by share, on every input sharing.
import { expect, test } from 'vitest';
import { presetText } from '../../web/core/gadgets/presets.ts';
import { analyse } from '../../web/views/masking/test-support/analyse.ts';
import { range } from '../../web/core/range.ts';
import { gadgetOutputs } from './gadgets.ts';

/** Every list of sharings of these widths. */
const combinations = (widths) =>
  widths.reduce(
    (lists, width) => lists.flatMap((list) => range(2 ** width).map((next) => [...list, next])),
    [[]],
  );

/** The preset's operands' widths, and a function from their sharings to those of its outputs. */
function presetOf(id) {
  const analysis = analyse(presetText(id));
  const { inputs, random, outputs } = analysis.gadget();
  const widths = [...inputs.map(({ shares }) => shares.length), random.length].filter(Boolean);
  function evaluate(sharings) {
    const bits = sharings.flatMap((sharing, at) =>
      range(widths[at]).map((share) => (sharing >> share) & 1),
    );
    const { wires } = analysis.evaluateShares(bits.join(''));
    return outputs.map(({ shares }) =>
      shares.reduce((sum, wire, share) => sum | (wires[wire] << share), 0),
    );
  }
  return { widths, evaluate };
}

test.each([
  ...['ti-xor2', 'ti-xor3', 'ti-carry', 'ti-encoder'].map((id) => [id, [id]]),
  ...['not', 'and', 'or', 'xor', 'xor3', 'carry', 'encoder'].map((gate) => [
    `lc-${gate}`,
    [`lc-${gate}`],
  ]),
  ['ti-adder', ['ti-xor3', 'ti-carry']],
])('the preset %s equals the RTL', async (id, gadgets) => {
  const { widths, evaluate } = presetOf(id);
  const inputs = combinations(widths);
  for (const [output, gadget] of gadgets.entries()) {
    const shipped = await gadgetOutputs(gadget.replace('-', '_'), inputs);
    expect(inputs.map((sharings) => evaluate(sharings)[output])).toEqual(shipped);
  }
});

test('the prefix presets are the RTL’s gate, alone and four in a tree', async () => {
  const shipped = await gadgetOutputs('ti_and', combinations([3, 3, 3]), 0);
  const gate = (x, y, z) => shipped[x * 64 + y * 8 + z];
  const zero = (masks) => (masks << 1) | ((masks ^ (masks >> 1)) & 1);
  const [and, tree] = ['prefix-and', 'prefix-tree'].map(presetOf);
  for (const [x, y, masks] of combinations(and.widths))
    expect(and.evaluate([x, y, masks])).toEqual([gate(x, y, zero(masks))]);
  // Every 29th case, to save time.
  const cases = combinations(tree.widths).filter((_, index) => index % 29 === 0);
  expect(cases.map(tree.evaluate)).toEqual(
    cases.map(([g, p, h, q, c, masks]) => [
      gate(q, c, h),
      gate(gate(p, q, zero(masks)), c, gate(p, h, g)),
    ]),
  );
});

test.each(['ti-zero-carry', 'ti-reused', 'ti-free-running'])(
  'the preset %s is two of the RTL’s carries in a chain',
  async (id) => {
    const shipped = await gadgetOutputs('ti_carry', combinations([3, 3, 3]), 0);
    const carry = (a, b, c) => shipped[a * 64 + b * 8 + c];
    const { widths, evaluate } = presetOf(id);
    const differing = combinations(widths).filter(([a, b, d, e, c]) => {
      const [first, second] = evaluate([a, b, d, e, c]);
      return first !== carry(a, b, c) || second !== carry(d, e, first);
    });
    expect(differing).toEqual([]);
  },
);
