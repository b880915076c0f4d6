/** What a form needs to know of a schema: its JSON Schema, with the titles that `meta` gave it. */
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import type { DesignSpec } from '../../../../hdl/catalogue/design.ts';
import { SPECS } from '../../../../hdl/catalogue/index.ts';
import { optionTitle } from '../../../core/designNames.ts';
import { PUBLISHED } from '../../../core/figures/published/thesis.ts';
import { PRESET_GROUPS } from '../../../core/gadgets/presets.ts';
import { QUERY, QUERY_TOPICS } from '../../../core/lessons/queries.ts';
import { z } from '../../../core/text/zod.ts';
import type { Option } from './fields.tsx';

export interface Shape {
  type?: string;
  title?: string;
  /** The name of a list in `OPTIONS`. */
  options?: string;
  enum?: string[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
}

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input' }) as Shape;
}

/** By the value of `of`. */
export const ANSWER_KINDS = new Map(
  QUERY.options.map((kind) => [kind.shape.of.value as string, shapeOf(kind)]),
);

/** Only homework has a hidden key, and it cannot have a stated answer, which students could read. */
export function answerOptions(isHomework: boolean): Option[] {
  const barred = isHomework ? ['stated'] : ['hiddenKey', 'hiddenMessage'];
  return Object.entries(QUERY_TOPICS)
    .flatMap(([group, kinds]) =>
      kinds.map(({ shape: { of } }) => ({
        value: of.value,
        text: ANSWER_KINDS.get(of.value)?.title ?? of.value,
        group,
      })),
    )
    .filter(({ value }) => !barred.includes(value));
}

const optionOf = ({ id, title, origin }: DesignSpec): Option => ({
  value: id,
  text: optionTitle({ title, id }),
  group: origin.family.title,
});
const DESIGNS = SPECS.map(optionOf);

const OPTIONS: Record<string, readonly Option[]> = {
  designs: DESIGNS,
  chacha: SPECS.filter((spec) => !hasOtherCipher(spec)).map(optionOf),
  published: PUBLISHED.map(
    ({ id, family }) =>
      DESIGNS.find(({ value }) => value === id) ?? { value: id, text: id, group: family },
  ),
  gadgets: Object.entries(PRESET_GROUPS).flatMap(([group, titles]) =>
    Object.entries<string>(titles).map(([value, text]) => ({ value, text, group })),
  ),
};

export function optionsOf(shape: Shape): readonly Option[] | undefined {
  return OPTIONS[shape.options ?? ''] ?? shape.enum?.map((value) => ({ value, text: value }));
}

function startingValue(shape: Shape, known: unknown): unknown {
  const options = optionsOf(shape);
  if (options) return options.find(({ value }) => value === known)?.value;
  if (shape.type === 'array') {
    const choices = optionsOf(shape.items ?? {}) ?? [];
    return Array.from({ length: shape.minItems ?? 0 }, (_, index) => choices[index]?.value ?? '');
  }
  const isNumber = shape.type === 'integer' || shape.type === 'number';
  return isNumber && /^\d+$/.test(String(known)) ? Number(known) : undefined;
}

/** A new query of a kind. A field is filled in where `known` has a value of its name that fits. */
export function startingQuery(kind: string, known: Record<string, unknown>): object {
  const { properties = {}, required = [] } = ANSWER_KINDS.get(kind) ?? {};
  const fields = required.map((name) => [name, startingValue(properties[name] ?? {}, known[name])]);
  return {
    of: kind,
    ...(Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as object),
  };
}
