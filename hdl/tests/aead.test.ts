import { describe, expect, test } from 'vitest';
import { requireDesign } from '../../web/core/catalogue.ts';
import { aeadActions } from '../../web/core/simulation/aead.ts';
import { readVerdict } from '../../web/core/simulation/tagVerdict.ts';
import { BUS_COST } from '../../web/core/figures/busCost.ts';
import { fromHex, toHex } from '../../web/core/text/hex.ts';
import { openssl, opensslSeal, seededRandom } from '../../web/test-support/oracle.ts';
import { AEAD_VECTORS, ONE_TIME_KEY_VECTORS } from '../../web/test-support/rfc8439Aead.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { AEAD_PHASES } from '../catalogue/designs/aead.ts';

const AEAD = requireDesign('aead');
const NO_TAG = '00'.repeat(16);
const { roles } = AEAD.drawing;

async function outcome(actions) {
  const simulation = await finished(AEAD, actions);
  const { tag, authentic } = await readVerdict(simulation);
  return { text: toHex((await simulation.output()).ciphertext), tag: toHex(tag), authentic };
}

const sealing = (stimulus, aad) =>
  aeadActions({ ...stimulus, counter: 1, authentication: { aad } });
const opening = (stimulus, aad, { ciphertext, tag }) =>
  aeadActions({
    ...stimulus,
    counter: 1,
    message: fromHex(ciphertext),
    authentication: { aad, tag: fromHex(tag) },
  });

async function expectBothWays(stimulus, aad, sealed, note) {
  expect(await outcome(sealing(stimulus, aad)), note).toEqual({
    text: sealed.ciphertext,
    tag: sealed.tag,
    authentic: false,
  });
  expect(await outcome(opening(stimulus, aad, sealed)), note).toEqual({
    text: toHex(stimulus.message),
    tag: NO_TAG,
    authentic: true,
  });
}

async function wholeRun(actions, signals) {
  const simulation = await finished(AEAD, actions);
  const { firstCycle, reachedCycle } = simulation.progress;
  return simulation.frames(firstCycle, reachedCycle, signals);
}

test.each(AEAD_VECTORS)('aead seals and opens the message of section $section', (vector) => {
  const [key, nonce, message, aad] = ['key', 'nonce', 'plaintext', 'aad'].map((field) =>
    fromHex(vector[field]),
  );
  return expectBothWays({ key, nonce, message }, aad, vector);
});

test.each(ONE_TIME_KEY_VECTORS)('aead makes the one-time key of section $section', async (v) => {
  const stimulus = { key: fromHex(v.key), nonce: fromHex(v.nonce), message: new Uint8Array() };
  const { register } = roles.oneTimeKey;
  const frames = await wholeRun(sealing(stimulus, new Uint8Array()), [register]);
  expect(toHex(fromHex(frames.at(-1).hex(register)).reverse())).toBe(v.oneTimeKey);
});

// Around the bus's words, Poly1305's blocks and ChaCha20's.
const LENGTHS = [0, 1, 2, 3, 4, 5, 15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 127, 128, 129];

test.each(LENGTHS)('aead agrees with OpenSSL on %i bytes of AAD', async (aadBytes) => {
  const random = seededRandom(`aead ${aadBytes}`);
  for (const length of LENGTHS) {
    const [stimulus, aad] = [random.stimulus(length), random.bytes(aadBytes)];
    await expectBothWays(stimulus, aad, opensslSeal(stimulus, aad), `${length} bytes of text`);
  }
});

test('aead agrees with OpenSSL on every length up to five blocks', async () => {
  const random = seededRandom('every length');
  for (let length = 0; length <= 321; length += 1) {
    if (length > 80 && (length + 1) % 16 > 2) continue;
    const [stimulus, aad] = [random.stimulus(length), random.bytes(321 - length)];
    const { ciphertext: text, tag } = opensslSeal(stimulus, aad);
    expect(await outcome(sealing(stimulus, aad)), `${length} bytes`).toMatchObject({ text, tag });
  }
});

test('a message can begin at any counter', async () => {
  const stimulus = { ...seededRandom('counter').stimulus(130), counter: 2 ** 32 - 3 };
  expect((await outcome(aeadActions(stimulus))).text).toBe(openssl(stimulus));
});

describe('a decryption', () => {
  const random = seededRandom('forgery');
  const [stimulus, aad] = [random.stimulus(19), random.bytes(5)];
  const sealed = opensslSeal(stimulus, aad);
  const flipped = (hex, bit) =>
    toHex(fromHex(hex).map((byte, place) => (place === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)));
  const rejected = { authentic: false, tag: NO_TAG };

  test('rejects a tag with any one bit flipped', async () => {
    for (let bit = 0; bit < 128; bit++) {
      const actions = opening(stimulus, aad, { ...sealed, tag: flipped(sealed.tag, bit) });
      expect(await outcome(actions), `bit ${bit}`).toMatchObject(rejected);
    }
  });

  test('rejects a change to any byte of the ciphertext or AAD, or to where they meet', async () => {
    const bitOf = (byte) => 8 * byte + random.below(8);
    const forgeries = [
      ...Array.from(stimulus.message, (_, byte) =>
        opening(stimulus, aad, { ...sealed, ciphertext: flipped(sealed.ciphertext, bitOf(byte)) }),
      ),
      ...Array.from(aad, (_, byte) =>
        opening(stimulus, fromHex(flipped(toHex(aad), bitOf(byte))), sealed),
      ),
      // Padding hides these from all but the lengths.
      opening(stimulus, Uint8Array.of(...aad, 0), sealed),
      opening(stimulus, aad, { ...sealed, ciphertext: `${sealed.ciphertext}00` }),
    ];
    for (const actions of forgeries) expect(await outcome(actions)).toMatchObject(rejected);
  });

  test('keeps one bus schedule, whatever the data and the verdict', async () => {
    const signals = [roles.phase, roles.bus.aValid, roles.bus.aReady, roles.bus.dValid];
    const schedule = async (actions) =>
      (await wholeRun(actions, signals)).map((frame) => signals.map((name) => frame.hex(name)));
    const genuine = await schedule(opening(stimulus, aad, sealed));
    const forged = opening(random.stimulus(0), random.bytes(5), { ...sealed, tag: NO_TAG });
    expect(await schedule(forged)).toEqual(genuine);
    expect(await schedule(forged.filter(({ kind }) => kind !== 'direction'))).toEqual(genuine);
    const phases = genuine.map(([phase]) => AEAD_PHASES[phase]);
    expect([...new Set(phases)]).toEqual(AEAD_PHASES);
  });
});

test('a message owes nothing to one that was finished, abandoned or reset before it', async () => {
  const random = seededRandom('afresh');
  for (let cycles = 0; cycles < 70; cycles++) {
    const [stimulus, aad] = [random.stimulus(21), random.bytes(6)];
    const earlier = sealing(random.stimulus(0), random.bytes(cycles % 23)).slice(
      0,
      -(cycles % 4) || 9,
    );
    const between = { kind: cycles % 5 ? 'pause' : 'reset', cycles };
    const next = opening(stimulus, aad, opensslSeal(stimulus, aad));
    expect(await outcome([...earlier, between, ...next]), `${cycles}`).toEqual({
      text: toHex(stimulus.message),
      tag: NO_TAG,
      authentic: true,
    });
  }
});

describe('speed', () => {
  test('the core alone takes 20 cycles for 16 bytes, and so does the bus until its master idles', () => {
    expect(BUS_COST.standalone).toBe(20 / 16);
    // A word is two accesses of two cycles, and a fifth to encrypt it unless that is spent idling.
    const wordCycles = (_, latency) => Math.max(5, 2 * (2 + latency));
    expect(BUS_COST.byLatency.map((cycles) => 4 * cycles)).toEqual(
      BUS_COST.byLatency.map(wordCycles),
    );
  });

  test('a whole 4 KiB message, from key to tag, takes under 1.4 cycles a byte', async () => {
    const random = seededRandom('long');
    const [stimulus, aad] = [random.stimulus(4096), random.bytes(16)];
    const simulation = await finished(AEAD, sealing(stimulus, aad));
    const { firstCycle, reachedCycle } = simulation.progress;
    expect((reachedCycle - firstCycle) / 4096).toBeLessThan(1.4);
    expect(toHex((await readVerdict(simulation)).tag)).toBe(opensslSeal(stimulus, aad).tag);
  });
});
