import { expect, test } from 'vitest';
import { openssl, seededRandom } from '../../test-support/oracle.ts';
import { nodeEngine } from '../simulation/node.ts';
import { fromHex, toHex } from '../text/hex.ts';
import { encryptBoth, holderOf, nextNonce, readByGuess } from './conversation.ts';

const engine = nodeEngine();
const utf8 = (text) => new TextEncoder().encode(text);

test('every keystream and ciphertext is OpenSSL’s, and only the right key decrypts', async () => {
  const random = seededRandom('conversation');
  const { key, nonce, counter } = random.stimulus(0);
  const messages = [random.bytes(150), random.bytes(70)];
  const talk = await encryptBoth(engine, { key, nonce, counter }, messages);
  for (const run of [talk.first, talk.reused, talk.fresh, talk.received, talk.misread]) {
    expect(toHex(run.ciphertext)).toBe(openssl(run));
    expect(toHex(run.keystream)).toBe(
      openssl({ ...run, message: Buffer.alloc(run.message.length) }),
    );
  }
  expect(talk.reused).toMatchObject({ key, nonce, message: messages[1] });
  expect(talk.received.ciphertext).toEqual(messages[0]);
  expect(talk.misread.ciphertext).not.toEqual(messages[0]);
  expect(BigInt(`0x${toHex(talk.misread.key)}`) ^ BigInt(`0x${toHex(key)}`)).toBe(1n);
  expect(talk.nextKeystream.slice(0, 70)).toEqual(talk.fresh.keystream);
});

test.each([
  ['0000', '0001'],
  ['01ff', '0200'],
  ['ff00', 'ff01'],
  ['ffff', '0000'],
])('the nonce after %s is %s', (nonce, next) => {
  expect(toHex(nextNonce(fromHex(nonce)))).toBe(next);
});

test('a right guess reads the other message from OpenSSL’s ciphertexts, unless the nonce is fresh', () => {
  const inputs = seededRandom('guess').stimulus(0);
  const messages = [utf8('Grüße aus Köln'), utf8('PIN: 日本 4711')];
  const ciphertexts = (nonce) => [
    fromHex(openssl({ ...inputs, message: messages[0] })),
    fromHex(openssl({ ...inputs, nonce, message: messages[1] })),
  ];
  const guess = utf8('日本');
  expect([4, 5].map((start) => holderOf(messages, guess, start))).toEqual([-1, 1]);
  expect(readByGuess(ciphertexts(inputs.nonce), guess, 5)).toEqual(messages[0].slice(5, 11));
  expect(readByGuess(ciphertexts(nextNonce(inputs.nonce)), guess, 5)).not.toEqual(
    messages[0].slice(5, 11),
  );
});

test('a guess counts only as far as both messages reach', () => {
  const messages = [utf8('abcdef'), utf8('xyz')];
  expect(holderOf(messages, utf8('bcQQ'), 1)).toBe(0);
  expect(holderOf(messages, utf8('de'), 3)).toBe(-1);
  expect(holderOf(messages, utf8(''), 0)).toBe(-1);
});
