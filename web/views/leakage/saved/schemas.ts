/** What stored results and exported JSON have in common. Fields that are not named here pass through. */
import * as z from 'zod/mini';

export const count = z.int().check(z.nonnegative());
export const range = z.object({ start: count, end: count });
export const order = z.literal([1, 2, 3]);
export const sentences = z.array(z.string());
export const maybe = <T extends z.ZodMiniType>(type: T): z.ZodMiniType<z.output<T> | undefined> =>
  z.pipe(
    z.nullish(type),
    z.transform((value) => value ?? undefined),
  );

const file = { path: z.string(), size: count };
const sha256 = z.string().check(z.regex(/^[\da-f]{64}$/));

export const settings = z.object({
  order,
  samples: maybe(range),
  traces: maybe(range),
  align: maybe(z.object({ window: range, maxShift: count, referenceTrace: count })),
  steps: maybe(sentences),
  sampleRate: maybe(z.number().check(z.positive())),
  pairs: maybe(z.object({ maxLag: maybe(count) })),
  chi2: maybe(z.boolean()),
  search: maybe(z.boolean()),
});

export const preprocessed = z.object({
  steps: sentences,
  samples: range,
  origin: z.number(),
  spacing: z.number().check(z.positive()),
});

/** What the test of pairs and the χ² test both have, besides their outcome. */
export const furtherTest = {
  verdict: z.string(),
  threshold: z.number(),
  crossings: count,
  untested: count,
};
export const pairPeak = z.object({ first: count, second: count, t: z.number() });
export const chi2Peak = { sample: count, chi2: z.number(), log10p: z.number() };
export const trial = {
  width: count,
  steps: sentences,
  count,
  peak: maybe(pairPeak),
  reach: maybe(count),
};

export const capture = z.looseObject({
  files: z.array(z.looseObject({ ...file, modified: maybe(z.number()) })),
  format: maybe(z.string()),
  traces: maybe(count),
  samples: maybe(count),
  type: maybe(z.string()),
  detected: maybe(z.array(z.string())),
});

export const manifest = z.looseObject({
  layout: maybe(z.string()),
  files: z.array(
    z.looseObject({
      ...file,
      role: z.enum(['traces', 'labels', 'unused']),
      count: maybe(count),
      class: maybe(z.enum(['fixed', 'random', 'both'])),
      sha256: maybe(sha256),
    }),
  ),
  others: maybe(z.array(z.object({ ...file, sha256 }))),
});

/** Throws an error that names the first field at fault. */
export function checked<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const field = error.issues[0]?.path.join('.');
  throw new Error(field ? `Its field “${field}” is missing or wrong.` : 'It holds no result.');
}

/** Comes before any other check, since another version may have other fields. */
export function checkVersion(json: unknown, format: string, readable: number): void {
  const { version } = checked(z.object({ format: z.literal(format), version: count }), json);
  if (version !== readable)
    throw new Error(
      `It has format version ${version}, and this ChaCha Lab reads version ${readable}.`,
    );
}
