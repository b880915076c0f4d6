/** Answers about a student's own words, and about the hidden key of an assignment. */
import { requireDesign } from '../../catalogue.ts';
import { RFC_QUARTER_EXAMPLE } from '../../simulation/examples.ts';
import { encrypt, xor } from '../../stream/cipher.ts';
import { fromHex, toHex, wordHex } from '../../text/hex.ts';
import type { HomeworkQuery } from '../queries.ts';
import { required, simulated } from './context.ts';
import type { Answerers } from './context.ts';

const NO_KEY = 'Only a student of an assignment has a hidden key.';

const xorOf = (words: string[]): string => toHex(words.map(fromHex).reduce(xor));
const onesIn = (digits: string): number =>
  BigInt(`0x${digits}`).toString(2).replaceAll('0', '').length;

export const HOMEWORK: Answerers<HomeworkQuery> = {
  async stateWord({ round, word, key }, { simulator, stimulus }) {
    const inputs = key ? { ...stimulus, key: fromHex(key) } : stimulus;
    const { initial, steps } = await (await simulator()).traceBlock(inputs, 20);
    const state = steps.findLast((step) => step.round < round)?.state ?? initial;
    return simulated(wordHex(required(state[word], 'There is no such word.')));
  },
  async quarterToggles({ operation }, { simulator, words = RFC_QUARTER_EXAMPLE }) {
    const { states } = await (await simulator()).traceQuarter(words);
    const pair = states.slice(operation - 1, operation + 1);
    return simulated(onesIn(xorOf(pair.map((state) => state.map(wordHex).join('')))));
  },
  async sumByte({ byte }, { simulator, words = RFC_QUARTER_EXAMPLE }) {
    const { states } = await (await simulator()).traceQuarter(words);
    const sum = wordHex(required(states[1]?.[0], 'There is no such word.'));
    return simulated(sum.slice(8 - 2 * byte, 10 - 2 * byte));
  },
  xor: ({ words }) => simulated(xorOf(words)),
  differingBits: ({ words }) => simulated(onesIn(xorOf(words))),
  throughputAt: ({ design, mhz }) =>
    simulated((8 * mhz) / requireDesign(design).figures.cyclesPerByte),
  hiddenKey: (_, { hiddenKey }) => simulated(toHex(required(hiddenKey, NO_KEY))),
  async hiddenMessage({ ciphertext }, { simulator, stimulus, hiddenKey }) {
    const inputs = { ...stimulus, key: required(hiddenKey, NO_KEY) };
    return simulated(toHex(await encrypt(await simulator(), inputs, fromHex(ciphertext))));
  },
};
