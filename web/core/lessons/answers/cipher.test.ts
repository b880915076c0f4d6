import { expect, test } from 'vitest';
import { openssl, seededRandom } from '../../../test-support/oracle.ts';
import { judge } from '../judge.ts';
import { answerHere } from './node.ts';

const stimulus = seededRandom('cipher answers').stimulus(0);
const valueOf = async (query) => (await answerHere(query, { stimulus })).value;
const opensslByte = (message, byte) => openssl({ ...stimulus, message }).substr(2 * byte - 2, 2);

test.each([1, 64, 65, 200])('byte %i of the keystream is OpenSSL’s', async (byte) => {
  expect(await valueOf({ of: 'keystreamByte', byte })).toBe(opensslByte(Buffer.alloc(200), byte));
});

test('a text is encrypted as UTF-8, and has no byte past its end', async () => {
  const message = ' né 日';
  for (const byte of [1, 4, 8])
    expect(await valueOf({ of: 'ciphertextByte', message, byte })).toBe(
      opensslByte(Buffer.from(message), byte),
    );
  await expect(valueOf({ of: 'ciphertextByte', message, byte: 9 })).rejects.toThrow('no byte 9');
});

test('the XOR of two ciphertexts is that of their messages', async () => {
  const texts = { of: 'ciphertextXor', first: 'Meet', second: 'My door' };
  expect(await valueOf({ ...texts, byte: 1 })).toBe('00');
  expect(await valueOf({ ...texts, byte: 2 })).toBe('1c');
  await expect(valueOf({ ...texts, byte: 5 })).rejects.toThrow('no byte 5');
});

test.each([
  ['0B', true],
  ['b', true],
  ['0x0b', true],
  ['0000 1011', true],
  ['0b00001011', true],
  ['11', false],
  ['1011', undefined],
  ['', undefined],
])('“%s” for the byte 0b: %s', (predicted, right) => {
  expect(judge(predicted, { value: '0b', provenance: 'simulated' }, 0).right).toBe(right);
});
