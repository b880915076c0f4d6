// Share boundaries, checked on the LUTs and flip-flops that Yosys maps the gadgets to.
import { expect, test } from 'vitest';
import { elaborate, sourcesOf } from '../../scripts/build/elaborate.ts';
import { range } from '../../web/ui/range.ts';
import { requireDesign } from '../catalogue.ts';

const isFlipFlop = ({ type }) => type.startsWith('FD');

async function synthesise(id, top) {
  const { files } = sourcesOf(requireDesign(id));
  const { modules } = await elaborate({ top, parameters: {}, files }, [
    'synth_xilinx -flatten -noiopad -noclkbuf',
    // Only so that cones can be followed: nothing is optimised after this.
    'setattr -mod -unset keep_hierarchy',
    'setattr -unset keep_hierarchy',
    'flatten',
  ]);
  const { netnames, cells } = Object.values(modules).find(({ attributes }) => attributes.top);
  const pins = (cell, direction) =>
    Object.entries(cell.connections).flatMap(([pin, bits]) =>
      cell.port_directions?.[pin] === direction ? bits : [],
    );
  const drivers = new Map(
    Object.values(cells).flatMap((cell) => pins(cell, 'output').map((bit) => [bit, cell])),
  );
  /** The ports and flip-flops that reach a net through logic alone. */
  function cone(bit) {
    const cell = drivers.get(bit);
    return !cell || isFlipFlop(cell) ? [bit] : pins(cell, 'input').flatMap(cone);
  }
  return {
    cone,
    flipFlops: Object.values(cells).filter(isFlipFlop),
    net: (name, share, bit) => netnames[name].bits[32 * share + bit],
    coneOfNext: (bit) => pins(drivers.get(bit), 'input').flatMap(cone),
  };
}

test('in the threshold adder, share s of a carry or sum is cut off from share s of each input', async () => {
  const { cone, coneOfNext, net, flipFlops } = await synthesise('ti-4qr', 'chacha_masked_adder');
  const sharesRead = (sources, bit) =>
    ['augend_q', 'addend_q', 'carry_q'].map((input) =>
      range(3).filter((share) => sources.includes(net(input, share, bit))),
    );

  expect(flipFlops).toHaveLength(3 * 3 * 32);
  for (const share of range(3)) {
    const others = range(3).filter((other) => other !== share);
    const [next, last] = [(share + 1) % 3, (share + 2) % 3];
    for (const bit of range(32)) {
      expect(sharesRead(cone(net('sum_o', share, bit)), bit)).toEqual([[next], [last], [next]]);
      if (bit === 31) continue;
      const sources = coneOfNext(net('carry_q', share, bit + 1));
      expect(sharesRead(sources, bit)).toEqual([others, others, others]);
    }
  }
});

test('every low-cost AND keeps its own flip-flop on y1', async () => {
  const { cone, net, flipFlops } = await synthesise('lc-4qr', 'chacha_lc_xor');
  // Two of the three hold the same value, and would be merged if they were not kept apart.
  expect(flipFlops).toHaveLength(3 * 32);
  for (const share of range(2)) {
    for (const bit of range(32)) {
      const sources = cone(net('z_o', share, bit));
      expect(range(2).filter((read) => sources.includes(net('y_i', read, bit)))).toEqual([0]);
    }
  }
});
