/** Answers about the cipher itself. */
import { RFC_QUARTER_EXAMPLE } from '../../simulation/examples.ts';
import { wordHex } from '../../text/hex.ts';
import type { CipherQuery } from '../queries.ts';
import { required, simulated } from './context.ts';
import type { Answerers } from './context.ts';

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
};
