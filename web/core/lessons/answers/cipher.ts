/** Answers about the cipher itself. */
import { RFC_QUARTER_EXAMPLE } from '../../simulation/examples.ts';
import { encrypt, keystreamOf, xor } from '../../stream/cipher.ts';
import { byteHex, wordHex } from '../../text/hex.ts';
import type { Answer } from '../judge.ts';
import type { CipherQuery } from '../queries.ts';
import { required, simulated } from './context.ts';
import type { Answerers } from './context.ts';

function byteOf(bytes: Uint8Array, byte: number): Answer {
  const value = required(bytes[byte - 1], `The message has no byte ${byte}.`);
  return simulated(byteHex(value));
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const CIPHER: Answerers<CipherQuery> = {
  async quarterRound({ operations, word }, { simulator, words = RFC_QUARTER_EXAMPLE }) {
    const { states } = await (await simulator()).traceQuarter(words);
    const value = states[operations]?.['abcd'.indexOf(word)];
    return simulated(wordHex(required(value, 'There is no such word.')));
  },
  async diffusion({ word, bit, round, count }, { simulator, stimulus }) {
    const { spreads } = await (await simulator()).diffuse(stimulus, 20, word, bit);
    return simulated(required(spreads[round], 'There is no such round.')[count]);
  },
  keystreamByte: async ({ byte }, { simulator, stimulus }) =>
    byteOf(await keystreamOf(await simulator(), stimulus, byte), byte),
  ciphertextByte: async ({ message, byte }, { simulator, stimulus }) =>
    byteOf(await encrypt(await simulator(), stimulus, utf8(message)), byte),
  async ciphertextXor({ first, second, byte }, { simulator, stimulus }) {
    const engine = await simulator();
    const one = await encrypt(engine, stimulus, utf8(first));
    return byteOf(xor(one, await encrypt(engine, stimulus, utf8(second))), byte);
  },
};
