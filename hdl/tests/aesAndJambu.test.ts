// AES's S-box, and what the sharings of AES, GCM and SIMON rely on. caesar.test.ts has their vectors.
import { createCipheriv } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { requireDesign } from '../../web/core/catalogue.ts';
import { inCycles } from '../../web/core/power/experiment.ts';
import { partsExperiment, rankParts } from '../../web/core/power/ranking.ts';
import { defaultSetup } from '../../web/core/power/setup.ts';
import { range } from '../../web/core/range.ts';
import { assessHere } from '../../web/core/runner/same-thread/node.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { toHex } from '../../web/core/text/hex.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { outcome, randomMessage } from './caesar.ts';
import { mapped, TO_LUTS } from './mapped.ts';

const TO_GATES = ['techmap', 'opt_clean'];

/** Which shares of a signal are among the sources. */
function sharesRead({ bits }, name, sources, shares = 3) {
  const width = bits(name).length / shares;
  const read = bits(name).flatMap((bit, at) =>
    sources.includes(bit) ? Math.floor(at / width) : [],
  );
  return [...new Set(read)];
}

/** All that the flip-flops of one share of a register read. */
function sourcesOfShare({ bits, coneOfNext }, name, share) {
  const width = bits(name).length / 3;
  return bits(name)
    .slice(width * share, width * (share + 1))
    .flatMap(coneOfNext);
}

describe('AES’s S-box', () => {
  const random = seededRandom('S-box');
  const GATES = {
    $_AND_: (a, b) => a & b,
    $_XOR_: (a, b) => a ^ b,
    $_NOT_: (a) => a ^ 1,
  };
  const circuits = {};
  beforeAll(async () => {
    for (const Shares of [1, 2])
      circuits[Shares] = await mapped('jambu-aes-ti', 'aes_sbox', {
        parameters: { Shares },
        after: ['delete -port w:run_i', "connect -nomap -set run_i 1'b1", 'opt_expr', ...TO_GATES],
      });
  });

  /** Reads signals as numbers, with each register taken as the value that it is written with. */
  function evaluate(shares, masks) {
    const { bits, drivers } = circuits[shares.length];
    const byteBits = shares.flatMap((share) => range(8).map((bit) => (share >> bit) & 1));
    const values = new Map([
      ...Object.entries({ 0: 0, 1: 1 }),
      ...bits('byte_i').map((bit, at) => [bit, byteBits[at]]),
      ...bits('random_i').map((bit, at) => [bit, masks[at]]),
    ]);
    function value(bit) {
      if (!values.has(bit)) {
        const { type, connections } = drivers.get(bit);
        const { A, B = [], D } = connections;
        values.set(bit, D ? value(D[0]) : GATES[type](...[...A, ...B].map(value)));
      }
      return values.get(bit);
    }
    return (name) => bits(name).reduceRight((sum, bit) => 2 * sum + value(bit), 0);
  }
  const randomMasks = () => range(36).map(() => random.below(2));

  test('is that of FIPS 197, section 5.1.1, for every byte, plain and protected', () => {
    const times = (a, b) => b && (b & 1 ? a : 0) ^ times((a << 1) ^ (a & 128 ? 0x11b : 0), b >> 1);
    const expected = range(256).map((byte) => {
      const inverse = range(256).find((other) => times(byte, other) === 1) ?? 0;
      return range(5).reduce((sum, turn) => sum ^ (((inverse * 0x101) >> (8 - turn)) & 255), 0x63);
    });
    expect(expected[0x53]).toBe(0xed);
    expect(range(256).map((byte) => evaluate([byte], randomMasks())('byte_o'))).toEqual(expected);
    const recombined = range(256).map((byte) => {
      const mask = random.below(256);
      const shares = evaluate([byte ^ mask, mask], randomMasks())('byte_o');
      return (shares >> 8) ^ (shares & 255);
    });
    expect(recombined).toEqual(expected);
  });

  // A stage's result, and its fresh bits. The first stage has the input's mask as well.
  const STAGES = [
    ['x1_q', 0, 8],
    ['norm', 8, 8],
    ['small_norm', 16, 4],
    ['norm_inverse', 20, 8],
    ['byte_o', 28, 8],
  ];

  test.each(STAGES)(
    'gives %s a different sharing for each value of its own fresh bits',
    (name, first, count) => {
      const earlier = STAGES.filter(([, other]) => other < first).map(([other]) => other);
      // Zero is the byte for which every product is least uniform.
      for (const byte of [0, random.below(256)]) {
        const [mask, masks] = [random.below(256), randomMasks()];
        const results = range(2 ** count).map((fresh) => {
          const own = range(count).map((bit) => (fresh >> bit) & 1);
          return evaluate([byte ^ mask, mask], masks.toSpliced(first, count, ...own));
        });
        const valuesOf = (signal) => new Set(results.map((read) => read(signal))).size;
        expect(valuesOf(name)).toBe(2 ** count);
        for (const signal of earlier) expect(valuesOf(signal)).toBe(1);
      }
    },
  );

  test('after synthesis, keeps share s of each product from share s of its operands', async () => {
    // In a shift-register LUT, the delays of x would not be flip-flops.
    const circuit = await mapped('jambu-aes-ti', 'aes_sbox', { before: [`${TO_LUTS[0]} -nosrl`] });
    const multipliers = {
      u_norm: ['x1_q'],
      u_small_norm: ['u_norm.r_o'],
      ...Object.fromEntries(
        range(2).flatMap((half) => [
          [`gen_half[${half}].u_norm_inverse`, ['u_small_norm.r_o', 'norm3_q']],
          [`gen_half[${half}].u_inverse`, ['gen_half[0].u_norm_inverse.r_o', 'x4_q']],
        ]),
      ),
    };
    for (const share of range(3)) {
      const loaded = sourcesOfShare(circuit, 'x1_q', share);
      expect(sharesRead(circuit, 'byte_i', loaded, 2)).toEqual(share < 2 ? [share] : []);
      for (const [multiplier, operands] of Object.entries(multipliers)) {
        const sources = sourcesOfShare(circuit, `${multiplier}.r_o`, share);
        for (const operand of operands)
          expect(sharesRead(circuit, operand, sources)).toEqual(
            range(3).filter((other) => other !== share),
          );
      }
    }
  });
});

describe('GCM', () => {
  const random = seededRandom('GCM');

  test('agrees with OpenSSL when its counter and its lengths pass a byte', async () => {
    const design = requireDesign('aes-gcm');
    const stimulus = randomMessage(design, random, 257, 4097);
    const cipher = createCipheriv('aes-128-gcm', stimulus.key, stimulus.nonce);
    const text = cipher.setAAD(stimulus.authentication.aad).update(stimulus.message);
    cipher.final();
    expect(await outcome(design, stimulusActions(design, stimulus))).toMatchObject({
      text: toHex(text),
      tag: toHex(cipher.getAuthTag()),
    });
  });

  test('masks each bit of its product with two fresh bits of its own', async () => {
    const design = requireDesign('aes-gcm-ti');
    const message = { ...randomMessage(design, random, 0, 0), masks: { seed: 7, enabled: true } };
    const simulation = await finished(design, stimulusActions(design, message));
    const signals = ['ready_o', 'random_i', 'product_q'].map(
      (name) => `u_core.u_mode.u_hash.${name}`,
    );
    const [ready, fresh, product] = signals;
    const { firstCycle, reachedCycle } = simulation.progress;
    const frames = await simulation.frames(firstCycle, reachedCycle, signals);
    // The first product's operand is 0, so it is nothing but its masks.
    const start = frames.findIndex((frame) => !frame.isHigh(ready));
    const drawn = frames.slice(start, start + 128).map((frame) => BigInt(frame.number(fresh)));
    const [first, second] = [0n, 1n].map((bit) =>
      drawn.reduceRight((mask, pair) => 2n * mask + ((pair >> bit) & 1n), 0n),
    );
    expect(new Set([first, second, 0n]).size).toBe(3);
    expect(BigInt(`0x${frames[start + 128].hex(product)}`)).toBe(
      ((first ^ second) << 256n) | (second << 128n) | first,
    );
  });

  test('keeps share s of its registers from share s + 2, and from the other shares of the product', async () => {
    const circuit = await mapped('aes-gcm-ti', 'gcm_hash', {
      parameters: { Shares: 2 },
      after: TO_GATES,
    });
    const registers = ['product_q', 'operand_q', 'key_q'];
    for (const share of range(3)) {
      const sources = registers.flatMap((name) => sourcesOfShare(circuit, name, share));
      const pair = [share, (share + 1) % 3].sort();
      expect(registers.map((name) => sharesRead(circuit, name, sources))).toEqual([
        [share],
        pair,
        pair,
      ]);
    }
  });
});

test.each([
  [1, [0, 1]],
  [4, [0, 1, 2]],
])('with %i of SIMON’s rounds in a cycle, share 0 reads shares %j', async (Unrolled, expected) => {
  const circuit = await mapped('jambu-simon-ti', 'simon_cipher', {
    parameters: { Shares: 3, Unrolled },
    after: TO_GATES,
  });
  expect(sharesRead(circuit, 'block_q', sourcesOfShare(circuit, 'block_q', 0))).toEqual(expected);
});

test('JAMBU’s unmasked port registers leak, but only as a word passes, and its core does not', async () => {
  const design = requireDesign('jambu-aes-ti-bare-io');
  const usual = defaultSetup(design);
  const fixed = { ...usual.fixed, aad: new Uint8Array(0), text: new Uint8Array(4) };
  const experiment = { setup: { ...usual, messages: 1, fixed }, count: 8000, order: 1 };
  const assess = async (each) => inCycles(each, await assessHere(each)).result.orders[0];

  const causes = new Set();
  for (const cycle of (await assess(experiment)).leakingSamples) {
    const parts = partsExperiment({ ...experiment, count: 500 }, cycle, 1);
    causes.add(rankParts(await assessHere(parts))[0].name);
  }
  expect(causes).toEqual(new Set(['gen_bare.u_input.word_q', 'gen_bare.u_output.word_q']));

  const core = await assess({ ...experiment, setup: { ...experiment.setup, ports: false } });
  expect(core.outcome).toBe('notDetected');
});
