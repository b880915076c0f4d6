/**
 * Computes a question's answer with the engines, or looks it up in a paper's table. A lesson file
 * contains an answer only if its author states one.
 */
import type { Answer } from '../judge.ts';
import type { AnswerQuery } from '../queries.ts';
import { CIPHER } from './cipher.ts';
import type { Answerers, Context } from './context.ts';
import { HARDWARE } from './hardware.ts';
import { HOMEWORK } from './homework.ts';
import { MASKING } from './masking.ts';
import { POWER } from './power.ts';
import { SAMPLES } from './samples.ts';
import { SOFTWARE } from './software.ts';
import { TLS } from './tls.ts';

const ANSWERERS: Answerers<AnswerQuery> = {
  ...CIPHER,
  ...TLS,
  ...SOFTWARE,
  ...HARDWARE,
  ...MASKING,
  ...POWER,
  ...SAMPLES,
  ...HOMEWORK,
  stated: ({ value }) => ({ value, provenance: 'stated by the author' }),
};

export async function answerTo(query: AnswerQuery, context: Context): Promise<Answer> {
  return ANSWERERS[query.of](query as never, context);
}
