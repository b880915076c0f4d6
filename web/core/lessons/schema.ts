/** The schemas of the content files. Only the build loads this; the page imports just its types. */
import { z } from 'zod';
import { SPECS } from '../../../hdl/catalogue/index.ts';
import { findPublished } from '../figures/published/thesis.ts';

const text = z.string().trim().min(1);
/** A whole link may be pasted. */
const view = z
  .string()
  .transform((link) => link.replace(/^[^#]*#/, ''))
  .refine(
    (link) => /^\/\S*$/.test(link),
    'Give the part of a link after the #, such as /rounds?at=3',
  );
const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);

const design = z.string().refine((id) => SPECS.some((known) => known.id === id), {
  error: ({ input }) => `There is no design “${String(input)}”`,
});
const published = z.string().refine((id) => findPublished(id) !== undefined, {
  error: ({ input }) => `The thesis has no design “${String(input)}”`,
});
const bytes = whole(1, 65_536);
const cycle = whole(0, 1_000_000);

function of<const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ of: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return z.strictObject({ of: z.literal(kind), ...shape });
}

/** A query that computes a question's answer. docs/reference/lesson-files.md lists the kinds. */
const QUERY = z.discriminatedUnion('of', [
  of('quarterRound', { operations: whole(0, 12), word: z.enum(['a', 'b', 'c', 'd']) }),
  of('diffusion', {
    word: whole(0, 15),
    bit: whole(0, 31),
    round: whole(0, 20),
    count: z.enum(['bits', 'words']),
  }),
  of('firstWord', { design }),
  of('sameFirstWord', { design, as: design }),
  of('cycles', { design, bytes }),
  of('signal', { design, cycle, signal: text }),
  of('stage', { design, cycle, block: whole(1, 20) }),
  of('speedUp', { design, over: design }),
  of('fastest', { designs: z.array(published).min(2), bytes }),
  of('carryChains', { design }),
  of('published', {
    design: published,
    over: published.optional(),
    figure: z.enum(['slices', 'mhz', 'mbps']),
  }),
  of('best', { slices: z.number().positive(), mbps: z.number().nonnegative() }),
  of('uniform', {
    gadget: text,
    output: text,
    carryIn: z.enum(['free', 'zero', 'reshared']).default('free'),
  }),
  of('arrivalLeaks', { order: z.array(z.enum(['x0', 'x1', 'y0', 'y1'])).length(4) }),
  of('leaks', { design, traces: whole(20, 1_000_000), masks: z.enum(['on', 'off']).default('on') }),
]);

const QUESTION = z.strictObject({
  ask: text,
  answer: QUERY,
  choices: z.array(z.coerce.string()).min(2).optional(),
  /** The per cent by which a number may be off. */
  within: z.number().min(0).max(100).default(0),
  hints: z.array(text).default([]),
  reveal: view.optional(),
});

/** The values that the clicker gives one parameter of the view, before it leaves the step. */
const SWEEP = z.strictObject({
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
    text,
    question: QUESTION.optional(),
    sweep: SWEEP.optional(),
  })
  .refine(
    ({ sweep, question }) => !(sweep && question),
    'A step has a sweep or a question, not both',
  );

export const LESSON = z.strictObject({
  title: text,
  summary: text,
  minutes: whole(1, 600),
  steps: z.array(STEP).min(1),
});

export const GLOSSARY = z.array(
  z.strictObject({ term: text, meaning: text, view: view.optional() }),
);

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

export type AnswerQuery = z.infer<typeof QUERY>;
export type Question = z.infer<typeof QUESTION>;
export type LessonFile = z.infer<typeof LESSON>;
export type Glossary = z.infer<typeof GLOSSARY>;
export type References = z.infer<typeof REFERENCES>;
export type Errata = z.infer<typeof ERRATA>;
