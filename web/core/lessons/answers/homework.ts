/** Answers that only an assignment has. */
import { toHex } from '../../text/hex.ts';
import type { HomeworkQuery } from '../queries.ts';
import { required, simulated } from './context.ts';
import type { Answerers } from './context.ts';

export const HOMEWORK: Answerers<HomeworkQuery> = {
  hiddenKey: (_, { hiddenKey }) =>
    simulated(
      toHex(required(hiddenKey, 'Each student of an assignment has their own hidden key.')),
    ),
};
