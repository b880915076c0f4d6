/** What is kept of a study of which value leaks. */
import * as z from 'zod/mini';
import { placeText, subjectText } from '../../../core/statistics/by-value/captions.ts';
import { GROUPINGS, isTTest } from '../../../core/statistics/by-value/question.ts';
import type { ValueQuestion } from '../../../core/statistics/by-value/question.ts';
import type { ValueResult } from '../../../core/statistics/by-value/result.ts';
import { count, maybe, preprocessed, range, sentences } from '../saved/schemas.ts';
import type { StudyDefinition } from '../studies/definition.ts';
import type { Study } from '../studies/store.ts';

export interface LeaksOptions {
  question: ValueQuestion;
  /** A typed key, in hex, only if the user asked for it to be recorded. */
  key?: string;
  /** In hertz. */
  sampleRate?: number;
}

export type LeaksStudy = Study<LeaksOptions, ValueResult> & { result: ValueResult };

/** Unlike `z.number()`, it takes NaN and infinity. */
const statistic = z.custom<number>((value) => typeof value === 'number');
const outcome = z.enum(['detected', 'inconclusive', 'notDetected', 'undefined']);
const operand = z.object({ at: maybe(count), hex: maybe(z.string()) });

const question = z.object({
  intermediate: maybe(
    z.object({
      round: count,
      quarter: count,
      step: count,
      distance: z.boolean(),
      key: operand,
      counter: operand,
      nonce: operand,
    }),
  ),
  bytes: range,
  by: z.enum(GROUPINGS),
  bit: maybe(count),
  equals: maybe(z.string()),
});

const variable = z.object({
  name: z.string(),
  threshold: statistic,
  peak: maybe(z.object({ sample: count, value: statistic, p: statistic })),
  crossings: count,
  counts: z.array(count),
  means: z.array(statistic),
  outcome,
  verdict: z.string(),
  curve: z.instanceof(Float64Array),
});

const result = z.object({
  variables: z.array(variable).check(z.minLength(1)),
  decisive: count,
  outcome,
  verdict: z.string(),
  scope: z.string(),
  tested: z.looseObject({
    samples: range,
    preprocessed: maybe(preprocessed),
    cutByAlignment: count,
    untestable: z.array(count),
    traceCount: count,
  }),
  warnings: sentences,
});

const FINDINGS = {
  detected: 'leakage detected',
  inconclusive: 'inconclusive',
  notDetected: 'no leakage detected',
  undefined: 'not tested',
};

export const LEAKS_DEFINITION: StudyDefinition<LeaksOptions, ValueResult> = {
  stored: z.object({
    options: z.object({ question, key: maybe(z.string()), sampleRate: maybe(z.number()) }),
    result,
  }),
  summaryOf({
    options: {
      question: { by, intermediate },
    },
    result: found,
  }) {
    const place = intermediate ? ` in ${placeText(intermediate)}` : '';
    return `${isTTest(by) ? 't-test' : 'SNR'} of ${subjectText(intermediate)}${place}: ${FINDINGS[found?.outcome ?? 'undefined']}`;
  },
};
