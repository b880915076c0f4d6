/** Answers about the time that software takes. */
import { TAG_BYTES } from '../../simulation/aead.ts';
import { RFC_SCALAR } from '../../software/examples.ts';
import { partlyRight, receiverOf, searchByTime, triesOf } from '../../software/tagCheck.ts';
import { fromHex } from '../../text/hex.ts';
import type { SoftwareQuery } from '../queries.ts';
import { simulated } from './context.ts';
import type { Answerers, Context } from './context.ts';

const WINDOW_BITS = 4;

/** Any 16 bytes will do, since the counts are the same for every tag. */
const anyTag = ({ stimulus }: Context): Uint8Array => stimulus.key.slice(0, TAG_BYTES);

export const SOFTWARE: Answerers<SoftwareQuery> = {
  tagComparisons({ method, right }, context) {
    const tag = anyTag(context);
    return simulated(receiverOf(method, tag)(partlyRight(tag, right)).comparisons);
  },
  tagTries: (_, context) =>
    simulated(triesOf(searchByTime(receiverOf('stop-early', anyTag(context)), TAG_BYTES))),
  async digitAdditions({ method, digit, scalar = RFC_SCALAR }, { multiply }) {
    const { steps } = await multiply(method, WINDOW_BITS, fromHex(scalar).reverse());
    const stepsADigit = method === 'double-and-add' ? WINDOW_BITS : 1;
    const own = steps.slice((digit - 1) * stepsADigit, digit * stepsADigit);
    return simulated(own.filter(({ added }) => added).length);
  },
};
