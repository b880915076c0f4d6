/** What the list of studies and the browser's storage need to know of a key recovery. */
import * as z from 'zod/mini';
import {
  outcomeTitleOf,
  TARGET_TITLES,
  TARGETS,
} from '../../../core/statistics/recovery/result.ts';
import type { KeyResult, Target } from '../../../core/statistics/recovery/result.ts';
import { count, maybe, range, sentences } from '../saved/schemas.ts';
import type { StudyDefinition } from '../studies/definition.ts';
import type { Study } from '../studies/store.ts';

/** The known key is not among them, since they are stored. */
export interface KeyOptions {
  target: Target;
  sampleRate?: number | undefined;
}

export type KeyStudy = Study<KeyOptions, KeyResult> & { result: KeyResult };

const target = z.enum(TARGETS);
const curve = z.instanceof(Float32Array);

const part = z.object({
  hex: z.string(),
  sure: z.boolean(),
  model: z.string(),
  correlation: z.number(),
  sample: count,
  correct: maybe(z.boolean()),
  ranks: z.array(count),
});

const result = z.object({
  target,
  outcome: z.enum(['recovered', 'inconclusive', 'not-recovered']),
  verdict: z.string(),
  key: maybe(z.string()),
  lastRoundKey: maybe(z.string()),
  verified: maybe(z.boolean()),
  model: z.string(),
  inverted: z.boolean(),
  threshold: z.number(),
  traceCount: count,
  firstSample: count,
  sampleCount: count,
  parts: z.array(part).check(z.minLength(1)),
  checkpoints: z.array(count),
  guessCount: count,
  ranksKnownKey: z.boolean(),
  notes: sentences,
  curves: z.array(z.object({ guess: curve, others: curve })),
  warnings: sentences,
  preprocessed: maybe(
    z.object({ steps: sentences, samples: range, origin: z.number(), spacing: z.number() }),
  ),
  origin: maybe(
    z.object({
      samplesPerTrace: maybe(count),
      traces: maybe(range),
      tracesInCapture: maybe(count),
    }),
  ),
});

export const KEY_STUDY: StudyDefinition<KeyOptions, KeyResult> = {
  stored: z.object({ options: z.object({ target, sampleRate: maybe(z.number()) }), result }),
  summaryOf: ({ options, result }) =>
    `${TARGET_TITLES[options.target]}${result ? `: ${outcomeTitleOf(result).toLowerCase()}` : ''}`,
};
