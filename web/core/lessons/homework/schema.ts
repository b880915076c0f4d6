/** The `assignment` part of a lesson file. docs/reference/homework-files.md describes it. */
import { z } from '../../text/zod.ts';
import { text, whole } from '../queries.ts';
import { SPECS } from '../../../../hdl/catalogue/index.ts';

/** The version of the way in which inputs are drawn. */
export const DERIVATION = 1;

/** Every student has these, with no declaration. */
export const STANDARD_NAMES = ['key', 'nonce', 'a', 'b', 'c', 'd'] as const;
const RESERVED: readonly string[] = [...STANDARD_NAMES, 'answer'];

const limit = z.int().min(0).max(1_000_000);

const VALUE = z
  .strictObject({
    name: text
      .regex(/^[a-z][a-zA-Z\d]*$/, 'Use letters and digits, and start with a small letter')
      .refine((name) => !RESERVED.includes(name), `These names are taken: ${RESERVED.join(', ')}`)
      .meta({ title: 'Name, written as {name} where it is used' }),
    from: limit.optional().meta({ title: 'A whole number from' }),
    to: limit.optional().meta({ title: 'Up to' }),
    among: z
      .array(z.union([z.number(), text]))
      .min(2)
      .optional()
      .meta({ title: 'Or one of these' }),
  })
  .refine(
    ({ from, to, among }) =>
      among ? from === undefined && to === undefined : from !== undefined && to !== undefined,
    'Give either “from” and “to”, or a list in “among”',
  )
  .refine(({ from = 0, to = Infinity }) => from < to, '“to” must be above “from”');

const isAttackable = (id: string): boolean =>
  SPECS.some(
    (spec) => spec.id === id && spec.cipher.campaigns.some(({ name }) => name === 'attack'),
  );

const TRACES = z.strictObject({
  design: z
    .string()
    .refine(isAttackable, {
      error: ({ input }) => `There is no design “${String(input)}” that can be attacked`,
    })
    .meta({ title: 'Design', options: 'chacha' }),
  count: whole(100, 100_000).meta({ title: 'Traces for each student' }),
  noise: z.number().min(0).max(100).default(4).meta({ title: 'Noise, in toggles' }),
});

/** Case, spaces and hyphens are not part of a seed, since it may be copied from a board. */
export const SEED = z
  .string({ error: 'Give the seed as text, in quotes' })
  .transform((seed) =>
    seed
      .normalize('NFKC')
      .replace(/[\s\p{Pd}]/gu, '')
      .toLowerCase(),
  )
  .pipe(z.string().regex(/^[a-z\d]{1,64}$/, 'A seed is 1 to 64 letters from a to z, or digits'));

export const ASSIGNMENT = z.strictObject({
  /** Setting the homework adds it. */
  seed: SEED.optional().meta({ title: 'Seed' }),
  /** Only the lecturer's own copy has it. */
  markingKey: SEED.optional(),
  derivation: z
    .literal(DERIVATION, { error: 'This assignment needs a newer ChaCha Lab' })
    .optional(),
  values: z.array(VALUE).max(50).default([]).meta({ title: 'Values drawn for each student' }),
  traces: TRACES.optional().meta({ title: 'Traces of a hidden key' }),
});

export type AssignmentPart = z.infer<typeof ASSIGNMENT>;
export type DrawnValue = z.infer<typeof VALUE>;
export type HiddenTraces = z.infer<typeof TRACES>;
