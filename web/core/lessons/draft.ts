/**
 * A lesson that is still being written. It has a lesson file's shape, but any text may be empty and
 * any value wrong. Fields that are not named here are kept as they are.
 */
import { z } from '../text/zod.ts';

const words = z
  .string()
  .nullish()
  .transform((text) => text ?? '');
const optionalWords = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined)
  .optional();
const fields = z.record(z.string(), z.unknown());

function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const QUESTION = z.looseObject({
  ask: words,
  answer: fields.nullish().transform((query) => query ?? {}),
  choices: listOf(z.coerce.string()).optional(),
  hints: listOf(words),
  reveal: optionalWords,
});

const STEP = z.looseObject({
  title: words,
  id: optionalWords,
  view: words,
  text: words,
  notes: optionalWords,
  question: QUESTION.optional(),
  sweep: z.looseObject({ param: words, values: listOf(z.unknown()) }).optional(),
});

export const DRAFT = z.looseObject({
  uid: optionalWords,
  title: words,
  summary: words,
  outcomes: listOf(words),
  terms: listOf(z.looseObject({ term: words, meaning: words, view: optionalWords })),
  assignment: fields.optional(),
  steps: listOf(STEP),
});

export type Draft = z.infer<typeof DRAFT>;
export type DraftStep = z.infer<typeof STEP>;
export type DraftQuestion = z.infer<typeof QUESTION>;
