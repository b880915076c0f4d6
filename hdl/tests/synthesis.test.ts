// Share boundaries, checked on the LUTs and flip-flops that Yosys maps the gadgets to.
import { expect, test } from 'vitest';
import { range } from '../../web/core/range.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { mapped, TO_LUTS } from './mapped.ts';

const synthesise = (id, top) => mapped(id, top, { before: TO_LUTS });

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

test('each gate of the prefix adder reads the other two shares of its inputs, and masks of its own', async () => {
  const { bits, cone, coneOfNext, net } = await synthesise('ti-prefix-4qr', 'chacha_prefix_adder');
  const control = [...bits('tree_i'), ...bits('clk_i'), '0', '1'];
  const read = (bit) => new Set(coneOfNext(bit).filter((source) => !control.includes(source)));
  const sharing = (name, bit) => range(3).map((share) => net(name, share, bit, 3));
  let pairs = 0;
  function freshZero() {
    const [first, second] = range(2).map((mask) => net('masks_i', mask, pairs, 2));
    pairs++;
    return [[first, second], first, second];
  }
  function gate(register, node, x, y, z) {
    const result = sharing(register, node);
    result.forEach((bit, share) => {
      const [next, last] = [(share + 1) % 3, (share + 2) % 3];
      expect(read(bit)).toEqual(new Set([x[next], x[last], y[next], y[last], z[next]].flat()));
    });
    return result;
  }

  // Sklansky's tree, built afresh. A level reads only what it does not replace, and its own g.
  const operands = (bit) => [sharing('augend_q', bit), sharing('addend_q', bit)];
  const g = range(31).map((bit) => gate('generate_q', bit, ...operands(bit), freshZero()));
  const p = range(31).map((bit) => sharing('propagate_q', bit));
  for (let level = 1, size = 2; size <= 32; level++, size *= 2) {
    const scope = `gen_level[${level}].u_level`;
    let [generates, propagates] = [0, 0];
    for (let low = 0; low < 32; low += size) {
      const partner = low + size / 2 - 1;
      for (let bit = partner + 1; bit < Math.min(low + size, 31); bit++) {
        g[bit] = gate(`${scope}.generate_q`, generates++, p[bit], g[partner], g[bit]);
        const register = `${scope}.gen_propagate.propagate_q`;
        if (low > 0) p[bit] = gate(register, propagates++, p[bit], p[partner], freshZero());
      }
    }
  }
  expect(2 * pairs).toBe(bits('masks_i').length);

  for (const share of range(3)) {
    for (const bit of range(32)) {
      const propagate = net('propagate_q', share, bit);
      expect(read(propagate)).toEqual(new Set(operands(bit).map((shares) => shares[share])));
      const carry = bit > 0 ? [g[bit - 1][share]] : [];
      expect(new Set(cone(net('sum_o', share, bit)))).toEqual(new Set([propagate, ...carry]));
    }
  }
});

test('outside the prefix trees no share meets another, and no gate meets the masks of its input', async () => {
  const {
    id,
    top,
    drawing: { roles },
  } = requireDesign('ti-prefix-4qr');
  const { bits, coneOfNext } = await mapped(id, top, { after: ['techmap', 'opt_clean'] });
  const { adders } = roles.data;
  const linear = [
    roles.state.register,
    ...adders.flatMap(({ augend, addend }) => [augend, addend]),
  ];
  const gates = adders.flatMap(({ levels }) => levels.flatMap(Object.values));
  const propagates = adders.map(({ augend }) => augend.replace('augend', 'propagate'));
  const registers = [...linear, ...propagates, ...gates.map(({ register }) => register)];
  const shareOf = new Map(
    registers.flatMap((name) =>
      bits(name).map((bit, place, all) => [bit, Math.floor((3 * place) / all.length)]),
    ),
  );
  const crossing = linear
    .flatMap(bits)
    .filter((bit) =>
      coneOfNext(bit).some((from) => shareOf.has(from) && shareOf.get(from) !== shareOf.get(bit)),
    );
  expect(crossing).toEqual([]);

  const random = new Set(
    range(19).flatMap((lfsr) => bits(`u_masks.gen_lfsr[${lfsr}].u_lfsr.state_q`)),
  );
  const masksOf = (bit) => coneOfNext(bit).filter((from) => random.has(from));
  const gateBits = gates.flatMap(({ register }) => bits(register));
  expect(new Set(gateBits.flatMap(masksOf)).size).toBe(4 * 152);
  const unmasking = gateBits.filter((bit) =>
    coneOfNext(bit)
      .filter((from) => shareOf.has(from) && from !== bit)
      .flatMap(masksOf)
      .some((mask) => masksOf(bit).includes(mask)),
  );
  expect(unmasking).toEqual([]);
});
