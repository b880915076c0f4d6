import { createCipheriv, createHash, createPrivateKey, createPublicKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromHex, toHex } from '../../core/text/hex.ts';
import { openssl, seededRandom } from '../../test-support/oracle.ts';
import { VECTORS } from '../../test-support/rfc8439.ts';
import { POLY1305_VECTORS } from '../../test-support/rfc8439Aead.ts';
import { readParams } from '../../ui/params.ts';
import { range } from '../../core/range.ts';
import { DECK } from './deck.ts';
import { littleEndian } from './edwards/methods.ts';
import { binary, inferred, pageOf, placed } from './edwards/steps.ts';
import { explain, headingOf, outcomeOf } from './edwards/verdicts.ts';
import { service } from '../../core/software/service.ts';
import { RFC_SCALAR } from '../../core/software/examples.ts';
import { PARAMS, SCENE_IDS, WINDOW_METHODS, WINDOWS } from './params.ts';

service.start(new WebAssembly.Module(readFileSync('build/software/software_bg.wasm')));

const RADICES = ['2^8', '2^26'];
const hex = (bytes) => toHex(Uint8Array.from(bytes));
const linked = (query) => readParams(PARAMS, query).values;

describe('the WebAssembly module', () => {
  test.each(VECTORS)(
    'encrypts the first block of RFC 8439 $section in all eight ways',
    (vector) => {
      const [key, nonce, message] = [vector.key, vector.nonce, vector.plaintext].map(fromHex);
      for (const on of range(8)) {
        const optimisations = { rotate: on % 2 === 1, inline: on % 4 >= 2, unroll: on >= 4 };
        const { ciphertext } = service.execute(optimisations, key, vector.counter, nonce, message);
        expect(hex(ciphertext)).toBe(vector.ciphertext.slice(0, 128));
      }
    },
  );

  test.each(POLY1305_VECTORS)('gives the tag of RFC 8439 $section in both radices', (vector) => {
    for (const radix of RADICES) {
      const { tag } = service.authenticate(radix, fromHex(vector.key), fromHex(vector.message), 0);
      expect(hex(tag)).toBe(vector.tag);
    }
  });

  test('gives OpenSSL’s tag for the longest message', () => {
    const { key, nonce, message: aad } = seededRandom('software').stimulus(64 * 1024 - 16);
    const cipher = createCipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 });
    cipher.setAAD(aad).final();
    const oneTimeKey = fromHex(openssl({ key, nonce, counter: 0, message: new Uint8Array(32) }));
    const lengths = Buffer.alloc(16);
    lengths.writeUInt32LE(aad.length);
    for (const radix of RADICES) {
      const { tag } = service.authenticate(radix, oneTimeKey, Buffer.concat([aad, lengths]), 4095);
      expect(hex(tag)).toBe(cipher.getAuthTag().toString('hex'));
    }
  });

  test.each(WINDOWS)('derives OpenSSL’s Ed25519 public keys with a window of %i', (window) => {
    const seed = seededRandom(window).bytes(32);
    const key = Buffer.concat([fromHex('302e020100300506032b657004220420'), seed]);
    const secret = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    const expected = createPublicKey(secret).export({ format: 'der', type: 'spki' }).subarray(-32);
    const scalar = createHash('sha512').update(seed).digest().subarray(0, 32);
    scalar[0] &= 248;
    scalar[31] = (scalar[31] & 127) | 64;
    for (const method of ['double-and-add', ...WINDOW_METHODS])
      expect(hex(service.multiply(method, window, scalar).point)).toBe(expected.toString('hex'));
  });

  test('names what is wrong with its input', () => {
    expect(() => service.multiply('constant', 7, new Uint8Array(32))).toThrow('1 to 6 bits, not 7');
    expect(() => service.multiply('constant', 4, new Uint8Array(31))).toThrow(
      'scalar has 31 bytes',
    );
  });
});

describe('the steps of a multiplication', () => {
  const scalar = littleEndian(RFC_SCALAR);
  const bits = BigInt(`0x${RFC_SCALAR}`).toString(2).padStart(256, '0');

  test.each(WINDOWS)('of a window of %i spells the scalar, a page at a time', (window) => {
    const steps = placed(service.multiply('constant', window, scalar));
    expect(steps.map(binary).join('')).toBe(bits);
    for (const [index, { start, end }] of steps.entries()) {
      const [first, last] = pageOf(steps, index, window);
      expect([first <= start, end <= last, last - first <= 24]).toEqual([true, true, true]);
    }
  });

  test.each([
    ['double-and-add', (digit) => digit],
    ['stop-early', (digit) => digit],
    ['skip-zero', (digit) => (digit === 0 ? 0 : undefined)],
    ['constant', () => undefined],
  ])('shows what the work of %s gives away', (method, revealed) => {
    const { steps } = service.multiply(method, 4, scalar);
    expect(steps.map((step) => inferred(method, { ...step, digit: NaN }))).toEqual(
      steps.map(({ digit }) => revealed(digit)),
    );
  });
});

describe('the t-test', () => {
  function tested(
    method,
    { scalar = RFC_SCALAR, window = 4, runs = 100, noise = 0, seed = 1 } = {},
  ) {
    const trial = { method, window, scalar: littleEndian(scalar), seed };
    for (;;) {
      const report = service.test(trial, runs, 'operations', noise);
      if (typeof report !== 'number') return report;
    }
  }

  test.each(WINDOWS)('exposes double-and-add, and not a constant window of %i', (window) => {
    const outcomes = (method) =>
      [0, 1000].map((noise) => outcomeOf(tested(method, { window, noise })));
    expect(outcomes('double-and-add')).toEqual(['detected', 'detected']);
    expect(outcomes('constant')).toEqual(['undefined', 'notDetected']);
    // The test could have seen a leak at this width.
    expect(outcomeOf(tested('stop-early', { window }))).toBe('detected');
  });

  test('reads the fixed scalar off double-and-add’s signs', () => {
    const signs = tested('double-and-add').steps.t.map((t) => Number(t > 0));
    expect(BigInt(`0b${signs.join('')}`)).toBe(BigInt(`0x${RFC_SCALAR}`));
  });

  test('gives a link the same result whatever was run before', () => {
    const first = tested('skip-zero', { runs: 20, noise: 100 });
    tested('skip-zero', { runs: 150, noise: 100 });
    expect(tested('skip-zero', { runs: 20, noise: 100 })).toEqual(first);
    for (const seed of range(8)) tested('skip-zero', { runs: 4, seed: seed + 2 });
    expect(tested('skip-zero', { runs: 20, noise: 100 })).toEqual(first);
  });

  test('words each quiet result for what it is', () => {
    const constant = tested('constant');
    expect(constant.steps.t.every(Number.isNaN)).toBe(true);
    expect(explain('constant', 'operations', constant)).toContain('proves nothing');

    const average = tested('double-and-add', { scalar: 'a5'.repeat(32) });
    expect(explain('double-and-add', 'operations', average)).toContain('The total looks like');

    const drowned = tested('stop-early', { runs: 20, noise: 50_000 });
    const settings = DECK.settingsOf(linked({ scene: 'timing', method: 'stop-early', runs: '20' }));
    expect(headingOf(settings, average, drowned)).toContain('is inconclusive');
    const quiet = tested('stop-early', { runs: 100, noise: 50_000 });
    expect(headingOf(settings, average, quiet)).toContain('has not exposed');
  });
});

describe('a clicker', () => {
  function walk(params, direction) {
    const visited = [];
    for (let place = params; place; place = DECK.afterClick(params, direction)) {
      params = { ...params, ...DECK.moveTo(params, place) };
      visited.push(`${params.scene} ${params.at}`);
    }
    return visited;
  }

  test.each([{}, { window: '1', data: '' }, { window: '6', data: '00'.repeat(4096) }])(
    'goes through every scene and back in a lecture’s worth of clicks (%#)',
    (query) => {
      const start = linked(query);
      const forwards = walk(start, 1);
      expect([...new Set(forwards.map((stop) => stop.split(' ')[0]))]).toEqual(SCENE_IDS);
      expect(forwards.length).toBeLessThan(70);
      const end = { ...start, scene: 'timing', at: DECK.lastFrame(start, 'timing') };
      expect(walk(end, -1)).toEqual(forwards.toReversed());
    },
  );

  test('keeps a choice until a frame changes the same thing', () => {
    const params = linked({ scene: 'timing', at: '1', method: 'stop-early', runs: '50' });
    const next = DECK.settingsOf({ ...params, ...DECK.moveTo(params, DECK.afterClick(params, 1)) });
    expect(next).toMatchObject({ method: 'stop-early', runs: 100 });
  });
});
