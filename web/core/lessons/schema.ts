/** The schemas of lesson files and of the reference pages. */
import { z } from '../text/zod.ts';
import { placeholdersIn } from './homework/placeholders.ts';
import { ASSIGNMENT } from './homework/schema.ts';
import { PLAIN_MESSAGES } from './schemaMessages.ts';
import { QUERY, text, whole } from './queries.ts';
import type { AnswerQuery } from './queries.ts';

/** A file that states none is of version 1. */
export const LESSON_VERSION = 2;

/** A whole link may be pasted. */
const view = z
  .string()
  .transform((link) => link.replace(/^[^#]*#/, ''))
  .refine(
    (link) => /^\/\S*$/.test(link),
    'Give a link to one of this site’s views, or its part after the #, such as /rounds?at=3',
  );

/**
 * In an assignment any field may be a drawn value, such as `{cycle}`. Such a query is checked for
 * every draw by `faultsInAssignment`, and is of this type only once it is drawn for a student.
 */
const ANSWER = z.unknown().transform((query, context): AnswerQuery => {
  if (placeholdersIn(query).length > 0) return query as AnswerQuery;
  const { data, error } = QUERY.safeParse(query, PLAIN_MESSAGES);
  for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
  return data ?? z.NEVER;
});

const QUESTION = z.strictObject({
  ask: text,
  answer: ANSWER,
  choices: z.array(z.coerce.string()).min(2).optional(),
  /** The per cent by which a number may be off. */
  within: z.number().min(0).max(100).default(0),
  hints: z.array(text).default([]),
  reveal: view.optional(),
  /** What it is worth in an assignment, if not 1. */
  marks: whole(1, 100).optional(),
});

/** The values that the clicker gives one parameter of the view, before it leaves the step. */
export const SWEEP = z.strictObject({
  param: text,
  values: z
    .array(z.int())
    .min(2)
    .refine(
      (values) => values.every((value, place) => value > (values[place - 1] ?? -Infinity)),
      'Each value must be above the one before',
    ),
});

const STEP = z
  .strictObject({
    title: text,
    /** Names the step in links and progress in place of its title, which can then be changed. */
    id: text.optional(),
    view,
    /** In an assignment: the view keeps its usual inputs, and is not given the student's. */
    example: z.boolean().optional(),
    text,
    /** The fuller text, for a student who reads alone. A blank line starts a paragraph. */
    notes: text.optional(),
    /** The time for a task that the step sets, beyond reading it. */
    minutes: whole(1, 600).optional(),
    question: QUESTION.optional(),
    sweep: SWEEP.optional(),
  })
  .refine(
    ({ sweep, question }) => !(sweep && question),
    'A step has a sweep or a question, not both',
  );

export const GLOSSARY = z.array(
  z.strictObject({ term: text, meaning: text, view: view.optional() }),
);

export const LESSON = z.strictObject({
  version: z
    .literal([1, LESSON_VERSION], {
      error: `This ChaCha Lab reads versions 1 and ${LESSON_VERSION}. A later one needs a newer ChaCha Lab`,
    })
    .default(1),
  /** The editor's name for a lesson through all its revisions, by which progress follows them. */
  uid: text.optional(),
  title: text,
  summary: text,
  /** In place of the estimate. */
  minutes: whole(1, 600).optional(),
  /** What a student can do afterwards. */
  outcomes: z.array(text).default([]),
  /** The lesson's own additions to the glossary. */
  terms: GLOSSARY.default([]),
  /** Makes the lesson homework, with inputs that are drawn for each student. */
  assignment: ASSIGNMENT.optional(),
  steps: z.array(STEP).min(1).max(200),
});

export const REFERENCES = z.array(
  z.strictObject({
    authors: text,
    title: text,
    where: text,
    use: text,
    url: z.url({ protocol: /^https$/ }).optional(),
    view: view.optional(),
  }),
);

export const ERRATA = z.array(
  z.strictObject({
    paper: text,
    errors: z.array(
      z.strictObject({ where: text, printed: text, right: text, view: view.optional() }),
    ),
  }),
);

export type Question = z.infer<typeof QUESTION>;
export type LessonFile = z.infer<typeof LESSON>;
export type Glossary = z.infer<typeof GLOSSARY>;
export type References = z.infer<typeof REFERENCES>;
export type Errata = z.infer<typeof ERRATA>;
