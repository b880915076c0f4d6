/** The bench file, which says what a project's design is and how to drive it. docs/reference/bench-files.md has its format. */
import { isNode, parseDocument, Scalar, visit } from 'yaml';
import type { Document } from 'yaml';
import { z } from '../text/zod.ts';
import { integerOf } from '../text/literals.ts';
import { lineAt, ProjectError } from './problem.ts';
import type { Problem } from './problem.ts';
import { readText } from '../text/hex.ts';
import { MOST_CYCLES } from './limits.ts';

const BENCH_VERSION = 1;
export const BYTE_ORDERS = ['high', 'low', 'words'] as const;

/** In decimal, after `0x` or `0b`, as a Verilog literal, or `true` or `false`. */
export function numberIn(text: string): bigint | undefined {
  const typed = text
    .trim()
    .replace(/^true$/i, '1')
    .replace(/^false$/i, '0');
  if (/^-?\d+$|^0x[\da-f]+$|^0b[01]+$/i.test(typed)) return BigInt(typed);
  return readText('number', () => integerOf(typed)).value?.value;
}

const text = z.string({
  error: ({ input }) => (input === undefined ? 'is missing' : 'needs a single value'),
});
const filled = text.min(1, 'is empty');
const identifier = filled.regex(
  /^[a-z_][\w$]*$/i,
  'needs a name of letters, digits and underscores',
);
const whole = text.transform((typed, context) => {
  const value = numberIn(typed);
  if (value === undefined) context.addIssue(`is “${typed.slice(0, 40)}”, and needs a whole number`);
  return value ?? 0n;
});
const between = (least: number, most: number): z.ZodType<number, string> =>
  whole.transform(Number).refine((value) => value >= least && value <= most, {
    error: `needs a whole number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}`,
  });

/** A key with nothing after it is as if it were left out. */
const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

/** One item may stand without brackets. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => (isBlank(value) ? [] : [value].flat()), z.array(item));
}

function mapOf<Value>(value: z.ZodType<Value>, key = identifier): z.ZodType<Record<string, Value>> {
  const map = z.record(key, value, { error: 'needs names with values, such as { name: value }' });
  return z.preprocess((given) => (isBlank(given) ? {} : given), map);
}

function optional<Value>(value: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z.preprocess((given) => (isBlank(given) ? undefined : given), value.optional());
}

const shares = listOf(filled).refine(({ length }) => length > 0, 'names no port');
const shaped = (example: string): { error: (issue: { code: string }) => string | undefined } => ({
  error: ({ code }) => (code === 'invalid_type' ? `needs the form ${example}` : undefined),
});

const SHAPE = {
  version: text,
  sources: listOf(filled).refine(({ length }) => length > 0, 'names no file'),
  includes: listOf(filled),
  defines: mapOf(text.regex(/^[^\n\\]*$/, 'needs one line with no backslash')),
  top: identifier,
  parameters: mapOf(between(-(2 ** 31), Number.MAX_SAFE_INTEGER)),
  design: optional(text),
  clock: optional(text),
  reset: optional(
    z.strictObject(
      { port: filled, active: z.enum(['low', 'high'], 'needs low or high') },
      shaped('{ port: NAME, active: low }'),
    ),
  ),
  constants: mapOf(whole, filled),
  start: optional(text),
  done: optional(text),
  cycles: optional(between(1, MOST_CYCLES)),
  inputs: mapOf(shares),
  random: listOf(filled),
  outputs: mapOf(shares),
  fixed: mapOf(text),
  vectors: listOf(
    z.strictObject(
      { inputs: mapOf(text), outputs: mapOf(text) },
      shaped('{ inputs: { NAME: HEX }, outputs: { NAME: HEX } }'),
    ),
  ),
  reference: optional(
    z.strictObject(
      {
        cipher: filled,
        order: z.enum(BYTE_ORDERS, 'needs high, low or words').default('high'),
        fields: mapOf(filled),
      },
      shaped('{ cipher: NAME, fields: { FIELD: NAME } }'),
    ),
  ),
};
const SCHEMA = z.strictObject(SHAPE, shaped('of keys with values, such as “top: core”'));

export type Bench = z.output<typeof SCHEMA>;
export type BenchKey = keyof Bench;
type Path = readonly PropertyKey[];

/** The keys that only a core with its own ports has. */
export const PORT_KEYS = [
  ...['clock', 'reset', 'constants', 'start', 'done', 'cycles', 'inputs', 'random', 'outputs'],
  ...['fixed', 'vectors', 'reference'],
] as BenchKey[];

/** Every value is read as text, so that hex such as `0012` or `1e10` keeps its digits. */
function documentOf(yaml: string): Document {
  // Text that is copied from a web page may have no-break spaces, which YAML takes for letters.
  const spaced = yaml.replace(/(?<=^|[:,[{ -])\u00a0+|\u00a0+(?=[\]}#]|$)/gm, (run) =>
    ' '.repeat(run.length),
  );
  return parseDocument(spaced, { schema: 'failsafe', prettyErrors: false });
}

export class BenchFile {
  readonly path: string;
  readonly bench: Bench;
  readonly #text: string;
  readonly #document: Document;

  constructor(path: string, yaml: string) {
    this.path = path;
    this.#text = yaml;
    this.#document = documentOf(yaml);
    const [error] = this.#document.errors;
    if (error) {
      const message = `This is not valid YAML: ${error.message}.`;
      throw new ProjectError({ file: path, line: lineAt(yaml, error.pos[0]), message });
    }
    const version: unknown = this.#document.get('version');
    if (typeof version === 'string' && Number(version) !== BENCH_VERSION)
      throw this.error(
        ['version'],
        `is ${version}, but this release reads version ${BENCH_VERSION}`,
      );
    const parsed = SCHEMA.safeParse(this.#document.toJS());
    if (!parsed.success)
      throw new ProjectError(...parsed.error.issues.map((issue) => this.#explain(issue)));
    this.bench = parsed.data;
  }

  #explain(issue: z.core.$ZodIssue): Problem {
    if (issue.code === 'invalid_key')
      return this.problem(issue.path, issue.issues[0]?.message ?? '');
    if (issue.code !== 'unrecognized_keys') return this.problem(issue.path, issue.message);
    const choices =
      issue.path.length === 0 ? `. The keys are ${Object.keys(SHAPE).join(', ')}` : '';
    return this.problem(
      [...issue.path, issue.keys[0] ?? ''],
      `is not a key of a bench file${choices}`,
    );
  }

  /** On the line of the value at `path`, or of the nearest that holds it. */
  problem(path: Path, predicate: string): Problem {
    const nodes = path.map((_, depth) => this.#document.getIn(path.slice(0, depth + 1), true));
    const [offset = 0] = nodes.findLast(isNode)?.range ?? [];
    const name = path.filter((key) => typeof key === 'string').join('.');
    const topic = path[0] === 'parameters' ? 'parameters' : 'ports';
    const message = `${name ? `“${name}”` : 'The bench file'} ${predicate}.`;
    return { file: this.path, line: lineAt(this.#text, offset), message, topic };
  }

  error(path: Path, predicate: string): ProjectError {
    return new ProjectError(this.problem(path, predicate));
  }
}

export type BenchChanges = Partial<Record<BenchKey, unknown>>;

/** Replaces whole keys, and keeps the other keys' comments. An empty value removes its key. */
export function withBenchChanges(yaml: string, changes: BenchChanges): string {
  const document = documentOf(yaml.trim() ? yaml : `version: ${BENCH_VERSION}`);
  const asText = (_: unknown, value: unknown): unknown =>
    typeof value === 'number' || typeof value === 'bigint' ? String(value) : value;
  for (const [key, value] of Object.entries(changes)) {
    if (isBlank(value) || (value instanceof Object && Object.keys(value).length === 0)) {
      document.delete(key);
      continue;
    }
    const flow = !['sources', 'vectors', 'reference'].includes(key);
    const node = document.createNode(JSON.parse(JSON.stringify(value, asText)), { flow });
    document.set(key, node);
  }
  // Unquoted, this would be read as nothing.
  visit(document, {
    Scalar(_, node) {
      if (node.value === '') node.type = Scalar.QUOTE_SINGLE;
    },
  });
  return document.toString({ lineWidth: 0 });
}
