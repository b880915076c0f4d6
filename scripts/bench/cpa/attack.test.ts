import { describe, expect, test } from 'vitest';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { NOISES, normal, seededUniform } from '../tvla/noises.ts';
import { aesCapture, KEY, LAST_ROUND_KEY, LEAKS, weight } from './aes.ts';
import { attack, summed } from './inMemory.ts';
import { falseAlarms } from './verdicts.ts';

nodePlatform();

const HEX = KEY.toString('hex');
const FIRST = 'aes-first-round';
const LAST = 'aes-last-round';

function pearson(left, right) {
  const centred = (values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const [a, b] = [centred(left), centred(right)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function attackOn(device, target, inputsOf, more = {}) {
  const capture = aesCapture({ traces: 400, samples: 70, noise: 1, ...device });
  const inputs = capture[inputsOf];
  const inputWidth = inputsOf === 'both' ? 32 : 16;
  return attack({ values: capture.values, inputs, inputWidth, target, ...more });
}

describe('correlations', () => {
  const [traces, samples] = [300, 37];
  const leaks = [{ leak: 'lastDistance', sample: 20 }];
  const capture = aesCapture({ traces, samples, noise: 1, leaks });
  // A large offset and a small spread, which sums in single precision would lose.
  const values = Float64Array.from(capture.values, (value) => 1e6 + value / 1000);

  test.each([
    [FIRST, 'sbox-output', 'firstOutput'],
    [FIRST, 'sbox-input', 'firstInput'],
    [LAST, 'sbox-input', 'lastInput'],
    [LAST, 'state-distance', 'lastDistance'],
  ])('of %s under %s are Pearson’s, after a merge', async (target, model, leak) => {
    const stretch = (start, end) =>
      summed({
        target,
        inputWidth: 32,
        values: values.slice(start * samples, end * samples),
        inputs: capture.both.subarray(32 * start, 32 * end),
      });
    const [whole, rest] = [await stretch(0, 100), await stretch(100, traces)];
    [...rest.pieces()].forEach((piece, index) => whole.merge(piece, index));
    const all = whole.correlations(model);

    const rows = Array.from({ length: traces }, (_, row) => row);
    const text = (texts, row) => texts.subarray(16 * row, 16 * row + 16);
    for (let at = 0; at < all.length; at += 997) {
      const [sample, guess] = [at % samples, Math.floor(at / samples) % 256];
      const byte = Math.floor(at / samples / 256);
      const predicted = rows.map((row) =>
        weight(
          LEAKS[leak](text(capture.plaintexts, row), text(capture.ciphertexts, row), byte, guess),
        ),
      );
      const measured = rows.map((row) => values[row * samples + sample]);
      expect(all[at]).toBeCloseTo(pearson(predicted, measured), 5);
    }
  });
});

test('integers, narrow or at full range, correlate as the same values in floats do', async () => {
  const leaks = [{ leak: 'firstOutput', sample: 20 }];
  const { values, plaintexts } = aesCapture({ traces: 9000, samples: 37, noise: 1, leaks });
  for (const gain of [10, 2500]) {
    const codes = Int16Array.from(values, (value) => gain * value - 900);
    const [whole, floats] = await Promise.all(
      [codes, Float64Array.from(codes)].map(async (each) => {
        const pass = await summed({
          values: each,
          inputs: plaintexts,
          inputWidth: 16,
          target: FIRST,
        });
        return pass.correlations('sbox-output');
      }),
    );
    expect(whole.reduce((most, r, at) => Math.max(most, Math.abs(r - floats[at])), 0)).toBeLessThan(
      1e-5,
    );
  }
});

describe('AES', () => {
  test.each([
    [FIRST, 'plaintexts', 'firstOutput', 1, /weight of the S-box’s output/],
    [FIRST, 'plaintexts', 'firstOutput', -1, /weight of the S-box’s output/],
    [LAST, 'ciphertexts', 'lastInput', 1, /weight of the S-box’s input/],
    [LAST, 'ciphertexts', 'lastDistance', -1, /between the state and the ciphertext/],
  ])('%s from %s finds %s with gain %i', async (target, inputs, leak, gain, model) => {
    const result = await attackOn(
      { leaks: [{ leak, sample: 5, spacing: 4, gain }] },
      target,
      inputs,
    );
    expect(result).toMatchObject({ outcome: 'recovered', key: HEX, inverted: gain < 0 });
    expect(result.model).toMatch(model);
    expect(result.lastRoundKey).toBe(target === LAST ? LAST_ROUND_KEY.toString('hex') : undefined);
    expect(result.parts.map(({ sample }) => sample)).toEqual([...KEY.keys()].map((n) => 5 + 4 * n));
  });

  test('a weak leak wins over the larger ghost peaks of the plaintext', async () => {
    const leaks = [
      { leak: 'plaintext', sample: 0, gain: 20 },
      { leak: 'firstOutput', sample: 20, gain: 0.1 },
    ];
    const result = await attackOn({ traces: 6000, samples: 40, leaks }, FIRST, 'plaintexts');
    expect(result).toMatchObject({ outcome: 'recovered', key: HEX });
    const [{ others }, { correlation }] = [result.curves[0], result.parts[0]];
    expect(others[0]).toBeGreaterThan(correlation);
  });

  test('the key’s XOR alone leaves the complement open, until a ciphertext settles it', async () => {
    const leaks = (gain) => [
      { leak: 'plaintext', sample: 0, gain: 3 * gain },
      { leak: 'firstInput', sample: 20, gain },
    ];
    const open = await attackOn({ leaks: leaks(1) }, FIRST, 'plaintexts');
    expect(open).toMatchObject({ outcome: 'inconclusive', key: HEX });
    expect(open.verdict).toContain(KEY.map((byte) => ~byte).toString('hex'));
    const settled = await attackOn({ leaks: leaks(-1) }, FIRST, 'both');
    expect(settled).toMatchObject({
      outcome: 'recovered',
      key: HEX,
      verified: true,
      inverted: true,
    });
  });

  test('too few traces are inconclusive, and the bytes called sure are right', async () => {
    const device = { traces: 120, noise: 2.2, leaks: [{ leak: 'firstOutput', sample: 5 }] };
    const { outcome, parts } = await attackOn(device, FIRST, 'plaintexts', { knownKey: KEY });
    expect(outcome).toBe('inconclusive');
    expect(parts.filter(({ sure, correct }) => sure && !correct)).toEqual([]);
    expect(parts.some(({ sure }) => sure)).toBe(true);
  });

  test('a key that does not encrypt is not called recovered', async () => {
    const leaks = [{ leak: 'firstOutput', sample: 5 }];
    const { values, both } = aesCapture({ traces: 400, samples: 30, noise: 1, leaks });
    const inputs = both.map((byte, at) => (at % 32 === 31 ? ~byte : byte));
    expect(await attack({ values, inputs, inputWidth: 32, target: FIRST })).toMatchObject({
      outcome: 'inconclusive',
      verified: false,
    });
  });

  test('a trace that is not finite is left out', async () => {
    const leaks = [{ leak: 'firstOutput', sample: 5 }];
    const { values, plaintexts } = aesCapture({ traces: 400, samples: 30, noise: 1, leaks });
    values[6] = NaN;
    const result = await attack({ values, inputs: plaintexts, inputWidth: 16, target: FIRST });
    expect(result).toMatchObject({ key: HEX, traceCount: 399 });
    expect(result.notes.join()).toMatch(/left out 1 trace/);
  });

  test('traces too long for one pass give the key and whole curves', async () => {
    const leaks = [{ leak: 'lastDistance', sample: 8, spacing: 550 }];
    const device = { traces: 80, samples: 8300, noise: 0.3, leaks };
    const { key, parts, curves } = await attackOn(device, LAST, 'ciphertexts');
    expect(key).toBe(HEX);
    expect(curves[15].others).toHaveLength(8300);
    for (const byte of [0, 15])
      expect(curves[byte].guess[8 + 550 * byte]).toBeCloseTo(parts[byte].correlation, 4);
  }, 60_000);
});

describe('ChaCha in software', () => {
  const CONSTANTS = Buffer.from('expand 32-byte k');
  const rotated = (word, bits) => ((word << bits) | (word >>> (32 - bits))) >>> 0;

  /** Each result of RFC 8439's quarter round leaks its weight, one column after another. */
  function software(key, { traces = 2500, gain = 1, kept = () => true } = {}) {
    const [uniform, samples] = [seededUniform(3), 300];
    const inputs = Buffer.from(new Uint8Array(16 * traces).map(() => 256 * uniform()));
    const values = new Float32Array(traces * samples).map(() => 2 * normal(uniform));
    for (let row = 0; row < traces; row++) {
      for (let column = 0; column < 4; column++) {
        const word = (bytes, start = 0) => bytes.readUInt32LE(start + 4 * column);
        let [a, b, c, d] = [word(CONSTANTS), word(key), word(key, 16), word(inputs, 16 * row)];
        const results = [d];
        for (const [left, right] of [
          [16, 12],
          [8, 7],
        ]) {
          results.push((a = (a + b) >>> 0), (d = rotated(d ^ a, left)));
          results.push((c = (c + d) >>> 0), (b = rotated(b ^ c, right)));
        }
        results.forEach((result, step) => {
          if (kept(step))
            values[row * samples + 17 + 70 * column + 5 * step] += gain * weight(result);
        });
      }
    }
    return { values, inputs, inputWidth: 16, target: 'chacha' };
  }
  const key = Buffer.concat([KEY, LAST_ROUND_KEY]);

  test.each([
    ['a random key', key, 1],
    ['a random key, inverted', key, -0.7],
    ['a key of zeros', Buffer.alloc(32), 1],
  ])(
    'gives up %s',
    async (_, secret, gain) => {
      const { outcome, key: found, inverted } = await attack(software(secret, { gain }));
      expect([outcome, found, inverted]).toEqual(['recovered', secret.toString('hex'), gain < 0]);
    },
    60_000,
  );

  test('a leak of the first XOR alone makes no word sure', async () => {
    const { outcome, parts } = await attack(
      software(key, { traces: 1000, kept: (step) => step < 3 }),
    );
    expect(outcome).toBe('inconclusive');
    expect(parts.filter(({ sure }) => sure)).toEqual([]);
  }, 60_000);

  test('the known key is ranked, and does not steer the search', async () => {
    const wrong = key.map((byte, at) => (at === 0 ? byte ^ 1 : byte));
    const { key: found, parts } = await attack({ ...software(key), knownKey: wrong });
    expect(found).toBe(key.toString('hex'));
    expect(parts.map(({ correct }) => correct)).toEqual([false, ...Array(7).fill(true)]);
    expect(parts[0].ranks.at(-1)).toBeGreaterThan(1);
    expect(parts[1].ranks.at(-1)).toBe(1);
  }, 60_000);
});

test.each([
  ['Gaussian', { target: FIRST, traces: 30, sets: 100 }],
  ['Lognormal', { target: FIRST, traces: 200, sets: 100, steps: ['dc', 'average:20'] }],
  ['Gaussian', { target: LAST, traces: 200, sets: 100, steps: ['lowpass:0.1'] }],
  ['Gaussian', { target: FIRST, traces: 2000, sets: 50, inputLeak: 3 }],
  ['Gaussian', { target: 'chacha', traces: 1000, sets: 2, inputLeak: 3 }],
  ['Gaussian', { target: 'chacha', traces: 300, sets: 5, steps: ['average:20'] }],
])(
  '%s noise in %j is rarely taken for a key',
  async (noise, kind) => {
    const uniform = seededUniform(1);
    const stretch = new Float32Array(2 ** 20).map(() => NOISES[noise](uniform));
    const { sure, offered } = await falseAlarms(stretch, kind, uniform);
    expect(Math.max(sure, offered)).toBeLessThanOrEqual(2);
  },
  60_000,
);
