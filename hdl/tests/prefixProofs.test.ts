// What can be shown of the prefix adder by trying every case. synthesis.test.ts has its 32-bit shape.
import { describe, expect, test } from 'vitest';
import { presetText } from '../../web/core/gadgets/presets.ts';
import { analyse } from '../../web/views/masking/test-support/analyse.ts';
import { range } from '../../web/core/range.ts';
import { gadgetOutputs } from './gadgets.ts';
import { mapped } from './mapped.ts';

const valueOf = (sharing) => (sharing ^ (sharing >> 1) ^ (sharing >> 2)) & 1;

test('for any sharings of x and y, the gate maps the sharings of z one to one on those of x y ^ z', async () => {
  const inputs = range(512).map((bits) => [bits >> 6, (bits >> 3) & 7, bits & 7]);
  const results = await gadgetOutputs('ti_and', inputs, 0);
  expect(results.map(valueOf)).toEqual(
    inputs.map(([x, y, z]) => (valueOf(x) & valueOf(y)) ^ valueOf(z)),
  );
  expect(new Set(results.map((result, index) => 8 * (index >> 3) + result)).size).toBe(512);
});

describe('in the masking lab', () => {
  const failures = (text) => {
    const { leaks, wrongResult, completeFunction, jointlyUneven } = analyse(text).verdicts();
    const failed = Object.entries({ wrongResult, completeFunction, jointlyUneven });
    return [
      ...failed.filter(([, why]) => why).map(([name]) => name),
      ...leaks.map((leak) => leak.model),
    ];
  };

  test.each(['prefix-and', 'prefix-tree'])('%s has every property', (id) => {
    expect(failures(presetText(id))).toEqual([]);
  });

  test('the tree’s carries are jointly uniform with the carry that both read', () => {
    const text = `${presetText('prefix-tree').replace('output r', 'output d = c\noutput r')}d = c\n`;
    expect(failures(text)).toEqual([]);
  });

  test('without its fresh bits, the gate is not uniform, and the tree leaks through glitches', () => {
    const without = (id) => failures(presetText(id).replace('z = u ^ v, u, v', 'z = 0, 0, 0'));
    expect(without('prefix-and')).toEqual(['jointlyUneven']);
    expect(without('prefix-tree')).toContain('glitch');
  });

  test('a gate that is wired to the masks of its input leaks through glitches', () => {
    const sharingMasks = presetText('prefix-tree')
      .replace('output s', 'output w = p q c\noutput s')
      .concat('w = reg(andxor(t, c, z))\n');
    expect(failures(sharingMasks)).toContain('glitch');
  });
});

describe('the RTL at four bits, on every sharing of its operands and every mask', () => {
  // Bits 0 to 2 of each operand have two random shares, and three gates take two masks each.
  const RANDOM_BITS = 18;
  const WORDS = 2 ** RANDOM_BITS / 32;
  const GATES = {
    $_AND_: (a, b) => a & b,
    $_XOR_: (a, b) => a ^ b,
    $_NOT_: (a) => ~a,
  };
  const xor = (a, b) => a.map((word, index) => word ^ b[index]);
  const constant = (bit) => new Int32Array(WORDS).fill(-bit);
  const RANDOM = range(RANDOM_BITS).map((bit) =>
    new Int32Array(WORDS).map((_, word) =>
      bit < 5
        ? [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000][bit]
        : -((word >> (bit - 5)) & 1),
    ),
  );

  function ones(words) {
    let count = 0;
    for (let word of words) {
      word -= (word >>> 1) & 0x55555555;
      word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
      count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
  }

  /** How often each XOR of the wires is 1. That fixes their joint distribution. */
  function spectrum(wires) {
    const sum = constant(0);
    return range(2 ** wires.length - 1).map((step) => {
      const wire = wires[31 - Math.clz32((step + 1) & -(step + 1))];
      for (let word = 0; word < WORDS; word++) sum[word] ^= wire[word];
      return ones(sum);
    });
  }

  /** With every enable high, and each register taken as the value that it is written with. */
  async function adder() {
    const circuit = await mapped('ti-prefix-4qr', 'chacha_prefix_adder', {
      parameters: { Width: 4 },
      after: [
        'delete -port w:tree_i',
        "connect -nomap -set tree_i 8'b11111110",
        'opt_expr',
        'techmap',
        'opt_clean',
      ],
    });
    function run(a, b, masked) {
      const values = new Map([['0', constant(0)]]);
      const random = [...RANDOM];
      for (const [port, value] of Object.entries({ a_i: a, b_i: b })) {
        for (const bit of range(4)) {
          // The top bit meets no gate, so it is left bare and at 0.
          const masks = range(2).map(() => (bit < 3 ? random.pop() : constant(0)));
          [masks.reduce(xor, constant((value >> bit) & 1)), ...masks].forEach((share, index) =>
            values.set(circuit.net(port, index, bit, 3), share),
          );
        }
      }
      for (const bit of circuit.bits('masks_i'))
        values.set(bit, masked ? random.pop() : constant(0));
      return function value(bit) {
        if (!values.has(bit)) {
          const { type, connections } = circuit.drivers.get(bit);
          const [first, second] = (
            connections.D ?? [...connections.A, ...(connections.B ?? [])]
          ).map(value);
          const gate = GATES[type];
          values.set(
            bit,
            connections.D ? first : first.map((word, at) => gate(word, second?.[at])),
          );
        }
        return values.get(bit);
      };
    }
    const registers = ['generate_q', ...[1, 2].map((at) => `gen_level[${at}].u_level.generate_q`)];
    const probes = registers
      .flatMap(circuit.bits)
      .map((bit) => circuit.coneOfNext(bit).filter((from) => from !== circuit.bits('clk_i')[0]));
    const seen = (value) => probes.map((cone) => spectrum(cone.map(value)));
    return { ...circuit, run, seen };
  }

  const OPERANDS = range(64).map((pair) => [pair >> 3, pair & 7]);

  test('it adds, its carries are jointly uniform, and no probe that sees glitches learns anything', async () => {
    const { run, seen, net } = await adder();
    const first = seen(run(0, 0, true));
    expect(first).toHaveLength(5 * 3);
    for (const [a, b] of OPERANDS) {
      const value = run(a, b, true);
      const sum = range(4).map((bit) =>
        ones(
          range(3)
            .map((share) => value(net('sum_o', share, bit, 3)))
            .reduce(xor),
        ),
      );
      expect(sum).toEqual(range(4).map((bit) => (((a + b) >> bit) & 1) * 2 ** RANDOM_BITS));
      expect(seen(value), `${a} + ${b}`).toEqual(first);

      // The masks are the lowest six of the random bits, so a pair of words has them all for one
      // sharing of the operands. There, every XOR of two shares of each carry must be balanced.
      const carries = range(3).flatMap((bit) =>
        range(2).map((share) => value(net('gen_level[2].g', share, bit, 3))),
      );
      const mixed = constant(0);
      let unbalanced = 0;
      for (let step = 1; step < 64; step++) {
        const carry = carries[31 - Math.clz32(step & -step)];
        for (let word = 0; word < WORDS; word += 2) {
          const pair = [(mixed[word] ^= carry[word]), (mixed[word + 1] ^= carry[word + 1])];
          unbalanced += Number(ones(pair) !== 32);
        }
      }
      expect(unbalanced).toBe(0);
    }
  });

  test('without the fresh bits, a probe does', async () => {
    const { run, seen } = await adder();
    expect(seen(run(7, 7, false))).not.toEqual(seen(run(0, 0, false)));
  });
});
