import { expect, test } from 'vitest';
import { opensslSeal, seededRandom } from '../../../test-support/oracle.ts';
import { answerHere } from './node.ts';

const content = 'Pay 100 é';
const answer = async (of, byte, bit, stimulus = seededRandom('tls answers').stimulus(0)) =>
  (await answerHere({ of, content, byte, bit }, { stimulus })).value;

test('a flipped bit of ciphertext flips that bit of the content', async () => {
  expect(await answer('tamperedCharacter', 5, 3)).toBe('9');
  expect(await answer('tamperedCharacter', 10, 0)).toBe('è');
});

test.each([
  [11, 0, 'no byte 11'],
  [5, 7, 'no visible character'],
  [1, 5, 'changes a letter’s case'],
])('byte %i, bit %i cannot be asked about', async (byte, bit, problem) => {
  await expect(answer('tamperedCharacter', byte, bit)).rejects.toThrow(problem);
});

test('the tag changes in as many bytes as OpenSSL’s does', async () => {
  const counts = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const stimulus = seededRandom(seed).stimulus(0);
    const nonce = stimulus.nonce.with(11, stimulus.nonce[11] ^ 2);
    const [sent, altered] = [content, 'Pay 900 é'].map((text) => {
      const message = Buffer.from(`${text}\x17`);
      const header = Buffer.of(0x17, 3, 3, 0, message.length + 16);
      return opensslSeal({ ...stimulus, nonce, message }, header).tag.match(/../g);
    });
    const differing = sent.filter((byte, place) => byte !== altered[place]).length;
    expect(await answer('tagChange', 5, 3, stimulus)).toBe(differing);
    counts.add(differing);
  }
  expect(counts.size).toBeGreaterThan(1);
});
