// The sharings of PRESENT, LED and TWINE, and CLOC's branch. caesar.test.ts has their vectors.
import { describe, expect, test } from 'vitest';
import { requireDesign } from '../../web/core/catalogue.ts';
import { inCycles } from '../../web/core/power/experiment.ts';
import { partsExperiment, rankParts } from '../../web/core/power/ranking.ts';
import { range } from '../../web/core/range.ts';
import { assessHere } from '../../web/core/runner/same-thread/node.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { toHex } from '../../web/core/text/hex.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { setupOf } from '../../web/test-support/oscilloscope.ts';
import { outcome, randomMessage, sealed } from './caesar.ts';
import { exhaustive } from './exhaustive.ts';
import { mapped, TO_LUTS } from './mapped.ts';

const nibblesOf = (digits) => [...digits].map((digit) => parseInt(digit, 16));
const PRESENT_SBOX = nibblesOf('c56b90ad3ef84712');
const TWINE_SBOX = nibblesOf('c0fa2b9583d71e64');

// A sharing of a nibble is a number of 12 bits, with share 0 lowest.
const SHARINGS = range(4096);
const unmask = (sharing) => (sharing ^ (sharing >> 4) ^ (sharing >> 8)) & 15;
const distinct = (values) => new Set(values).size;

/** The module as gates, with a `load_i` that is always high. */
const gatesOf = (id, top, parameters) =>
  mapped(id, top, {
    parameters,
    after: [
      ...(parameters.Hardened ? ['delete -port w:load_i', "connect -nomap -set load_i 1'b1"] : []),
      ...['opt_expr', 'techmap', 'opt_clean'],
    ],
  });

/** For each of the three shares of `output`, the shares of `input` that reach it. */
function sharesRead({ bits }, output, input, cone) {
  const shareOf = (name, share) => {
    const width = bits(name).length / 3;
    return bits(name).slice(width * share, width * (share + 1));
  };
  return range(3).map((share) => {
    const sources = shareOf(output, share).flatMap(cone);
    return range(3).filter((other) => shareOf(input, other).some((bit) => sources.includes(bit)));
  });
}

// prettier-ignore
const OWN_AND_NEXT = [[0, 1], [1, 2], [0, 2]];
const ALL_THREE = Array(3).fill([0, 1, 2]);

describe('the S-box of PRESENT and LED', () => {
  test('is right for every sharing, and each half permutes the sharings', async () => {
    const circuit = await gatesOf('silc-led-ti', 'present_sboxes', { Shares: 3, Count: 1 });
    const read = exhaustive(circuit, circuit.bits('x_i'));
    const [middle, output] = ['after_g', 'y_o'].map((name) => read(circuit.bits(name)));
    expect(output.map(unmask)).toEqual(SHARINGS.map((sharing) => PRESENT_SBOX[unmask(sharing)]));
    expect([middle, output].map(distinct)).toEqual([4096, 4096]);
    expect(sharesRead(circuit, 'y_o', 'x_i', circuit.cone)).toEqual(ALL_THREE);
  });

  test('hardened and synthesised, has no logic that reads all three shares', async () => {
    const circuit = await mapped('silc-led-ti-hardened', 'present_sboxes', {
      parameters: { Shares: 3, Count: 1, Hardened: 1 },
      before: TO_LUTS,
    });
    const middle = 'gen_register.middle_q';
    expect(sharesRead(circuit, middle, 'x_i', circuit.coneOfNext)).toEqual(OWN_AND_NEXT);
    expect(sharesRead(circuit, 'y_o', middle, circuit.cone)).toEqual(OWN_AND_NEXT);
  });
});

describe('TWINE’s S-box', () => {
  const sbox = (Hardened) =>
    gatesOf('cloc-twine-ti', 'twine_sboxes', { Shares: 3, Count: 1, Hardened });
  const expected = SHARINGS.map((sharing) => TWINE_SBOX[unmask(sharing)]);

  test('with two fresh bits is right, and balances each bit of v³, but not the nibble', async () => {
    const circuit = await sbox(0);
    const { bits } = circuit;
    const read = exhaustive(circuit, [...bits('x_i'), ...bits('random_i')]);
    expect(read(bits('y_o')).map(unmask)).toEqual(range(4).flatMap(() => expected));

    const sharingsOf = (name, x) => read(bits(name)).filter((_, each) => unmask(each) === x);
    for (const x of range(16)) {
      const cubes = sharingsOf('refreshed', x);
      for (const bit of range(12))
        expect(cubes.filter((cube) => (cube >> bit) & 1)).toHaveLength(cubes.length / 2);
    }
    // A uniform sharing would take each of 256 values four times.
    const isUniform = (sharings) =>
      sharings.every((sharing) => sharings.filter((other) => other === sharing).length === 4);
    for (const name of ['refreshed', 'y_o'])
      expect(range(16).filter((x) => isUniform(sharingsOf(name, x)))).toEqual([]);
    expect(sharesRead(circuit, 'y_o', 'x_i', circuit.cone)).toEqual(ALL_THREE);
  });

  test('hardened, is right, shares v³ afresh, and has no logic that reads all three shares', async () => {
    const circuit = await sbox(1);
    const { bits, cone, coneOfNext } = circuit;
    const random = seededRandom('TWINE');
    const someOf = (name) => bits(name).filter(() => random.below(2));
    const cube = 'gen_register.cube_q';
    for (let trial = 0; trial < 16; trial++) {
      const ofInputs = exhaustive(circuit, bits('x_i'), someOf('random_i'));
      expect(ofInputs(bits('y_o')).map(unmask)).toEqual(expected);
      const cubes = exhaustive(circuit, bits('random_i'), someOf('x_i'))(bits(cube));
      expect([cubes, cubes.map(unmask)].map(distinct)).toEqual([256, 1]);
    }
    expect(sharesRead(circuit, cube, 'x_i', coneOfNext)).toEqual(OWN_AND_NEXT);
    for (const input of ['x_i', cube])
      expect(sharesRead(circuit, 'y_o', input, cone)).toEqual(OWN_AND_NEXT);
  });
});

test('CLOC’s choice of h in three shares is right, uniform and non-complete', async () => {
  const circuit = await gatesOf('cloc-twine-ti', 'cloc_first_bit', { Shares: 3 });
  const { bits, cone } = circuit;
  // Only bits at the same place in their quarters are mixed, so one place stands for all.
  const slice = (name) => bits(name).filter((_, place) => place % 16 === 0);
  const output = exhaustive(circuit, [...slice('block_i'), ...bits('bit_q')])(slice('block_o'));
  const tweakH = (x) => {
    const [a, b, c, d] = [3, 2, 1, 0].map((quarter) => (x >> quarter) & 1);
    return parseInt([a ^ b, b ^ c, c ^ d, d ^ a ^ b].join(''), 2);
  };
  for (const shares of range(8)) {
    const isSet = (shares ^ (shares >> 1) ^ (shares >> 2)) & 1;
    const sharings = output.slice(4096 * shares, 4096 * (shares + 1));
    expect(sharings.map(unmask)).toEqual(SHARINGS.map(unmask).map((x) => (isSet ? tweakH(x) : x)));
    expect(distinct(sharings)).toBe(4096);
  }
  for (const input of ['block_i', 'bit_q'])
    expect(sharesRead(circuit, 'block_o', input, cone)).toEqual(OWN_AND_NEXT);
});

test('SILC counts lengths that pass a byte', async () => {
  const design = requireDesign('silc-present');
  const message = randomMessage(design, seededRandom('lengths'), 263, 521);
  const { text, tag } = sealed(design, message);
  expect(await outcome(design, stimulusActions(design, message))).toMatchObject({
    text: toHex(text),
    tag: toHex(tag),
  });
});

describe.each(['cloc-twine-ti', 'cloc-aes-ti'])('%s', (masked) => {
  const branching = `${masked}-branch`;
  const UNMASKED_BIT = 'u_core.u_mode.u_first_bit.gen_branch.unmasked_bit_q';

  function experimentOf(id, campaign, firstByte, count) {
    const fixed = { ...setupOf(id).fixed, aad: Uint8Array.of(firstByte), text: Uint8Array.of(7) };
    return { setup: setupOf(id, { campaign, fixed, messages: 1, noise: 0 }), count, order: 1 };
  }

  test('takes the same cycles with the branch', () => {
    const [first, second] = [masked, branching].map((id) => requireDesign(id).figures.schedule);
    expect(second).toEqual(first);
  });

  test('leaks with the branch where it decides, unless the associated data is fixed', async () => {
    const experiment = experimentOf(branching, 'vector', 0x80, 100_000);
    const cycles = inCycles(experiment, await assessHere(experiment)).result.orders[0]
      .leakingSamples;
    // The register is set once, and cleared once.
    expect([1, 2]).toContain(cycles.length);

    async function leakingParts(id, campaign, firstByte, cycle) {
      const parts = partsExperiment(experimentOf(id, campaign, firstByte, 2000), cycle, 1);
      const ranked = rankParts(await assessHere(parts));
      return ranked.filter(({ t }) => Math.abs(t) > 4.5).map(({ name }) => name);
    }
    for (const firstByte of [0x00, 0x80]) {
      const [cycle] = cycles;
      expect(await leakingParts(branching, 'vector', firstByte, cycle)).toEqual([UNMASKED_BIT]);
      expect(await leakingParts(branching, 'message', firstByte, cycle)).toEqual([]);
      expect(await leakingParts(masked, 'vector', firstByte, cycle)).toEqual([]);
    }
  });
});
