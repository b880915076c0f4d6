// Each of Diehl et al.'s ciphers, plain and protected, against its designers' vectors.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CAESAR_CIPHERS } from '../catalogue/designs/caesar/index.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { CIPHERS } from '../../web/core/figures/published/diehl.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { fromHex, toHex } from '../../web/core/text/hex.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { finished } from '../../web/test-support/simulate.ts';
import { CAESAR, opening, outcome, randomMessage, sealed, without } from './caesar.ts';

const VECTORS = JSON.parse(readFileSync('hdl/tests/vectors/caesar.json', 'utf8'));

const published = (id) => CIPHERS.find(({ cipherName }) => cipherName === id);

describe.each(CAESAR)('$id', (design) => {
  const random = seededRandom(design.id);
  const run = (stimulus) => outcome(design, stimulusActions(design, stimulus));
  const stalls = () => ({ seed: random.below(2 ** 32), percent: random.below(90) });

  test('encrypts the vectors, decrypts them, and refuses a changed tag, with and without stalls', async () => {
    for (const [index, vector] of VECTORS[design.cipher.name].vectors.entries()) {
      const [key, nonce, aad, message, text, tag] = [
        ...[vector.key, vector.nonce, vector.aad],
        ...[vector.plaintext, vector.ciphertext, vector.tag],
      ].map((hex) => fromHex(hex));
      const masks = { seed: random.below(2 ** 48), enabled: index !== 5 };
      const stimulus = { key, nonce, counter: 1, message, masks, authentication: { aad } };
      const [first, second] = index % 2 ? [stalls(), undefined] : [undefined, stalls()];
      expect(await run({ ...stimulus, backPressure: first })).toEqual({
        text: vector.ciphertext,
        tag: vector.tag,
        authentic: false,
      });
      const decryption = { ...opening(stimulus, { text, tag }), backPressure: second };
      expect(await run(decryption)).toEqual({ text: vector.plaintext, tag: '', authentic: true });
      if (index % 4 !== 0) continue;
      tag[random.below(tag.length)] ^= 1 << random.below(8);
      expect(await run(decryption)).toMatchObject({ tag: '', authentic: false });
    }
  });

  test('keeps nothing of one message for the next, but its key', async () => {
    const { key } = randomMessage(design, random, 0, 0);
    // prettier-ignore
    const messages = [[17, 0], [0, 18], [3, 33], [0, 0], [12, 1]].map((lengths) => ({
      ...randomMessage(design, random, ...lengths),
      key,
    }));
    const results = messages.map((message) => sealed(design, message));
    const actions = messages.flatMap((message, index) => {
      const stimulus = index % 2 ? opening(message, results[index]) : message;
      return without(stimulusActions(design, stimulus), ...(index > 0 ? ['masks', 'key'] : []));
    });
    const texts = messages.map(({ message }, index) => (index % 2 ? message : results[index].text));
    expect(await outcome(design, actions)).toMatchObject({
      text: texts.map((text) => toHex(text)).join(''),
      tag: toHex(results.at(-1).tag),
    });
  });
});

test.each(CAESAR_CIPHERS)(
  '$id takes the paper’s cycles for a block, to within a tenth, protected or not',
  ({ id }) => {
    const [plain, masked] = [id, `${id}-ti`].map((each) => requireDesign(each).figures);
    const { blockBits: bits, cyclesPerBlock: cycles } = published(id);
    expect(Math.abs((plain.cyclesPerByte * bits) / 8 / cycles - 1)).toBeLessThanOrEqual(0.1);
    expect(masked.schedule.secondPeriod).toEqual(plain.schedule.secondPeriod);
  },
);

test.each(CAESAR.filter(({ protection }) => protection))(
  '$id draws the random bits that its entry states',
  async (design) => {
    const simulation = await finished(design, [{ kind: 'masks', seed: 5, enabled: true }]);
    const frame = await simulation.frame(0, ['gen_random.bits']);
    const laneBits = (await simulation.frame(0, ['masks'])).width('masks');
    expect(frame.width('gen_random.bits') - laneBits).toBe(design.protection.randomBitsPerCycle);
  },
);

test('the manual’s table has each cipher’s sizes, cycles and random bits', () => {
  const page = readFileSync('docs/reference/caesar-designs.md', 'utf8');
  const rows = page.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  for (const { id, bytes, shares, randomBitsPerCycle } of CAESAR_CIPHERS) {
    const {
      blockBits: bits,
      cyclesPerBlock: cycles,
      randomBitsPerCycle: randomBits,
    } = published(id);
    const simulated = Math.round((requireDesign(id).figures.cyclesPerByte * bits) / 8);
    expect(rows.find((row) => row[1] === `\`${id}\``).slice(3, -1)).toEqual(
      [
        `${bytes.key}, ${bytes.nonce}, ${bytes.tag}`,
        ...[bits, simulated, cycles, shares, randomBitsPerCycle, randomBits],
      ].map(String),
    );
  }
});
