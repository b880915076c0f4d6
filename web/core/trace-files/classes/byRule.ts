/** Classes that follow from a trace's file, dataset or position. */
import { counted, formatNumber } from '../../text/numbers.ts';
import type { ClassSource } from '../capture.ts';
import { Question } from '../errors.ts';
import { listed } from '../messages.ts';
import { groupedBy } from '../numbering.ts';
import type { InspectedPart } from '../inspection/parts.ts';
import { classIn } from '../inspection/series.ts';
import { traceNumbers } from './keys.ts';
import { CHOOSE_PAIRING, fileOrderWarning } from './context.ts';
import type { Classified, ClassContext } from './context.ts';
import type { Split } from './split.ts';

type Choice<Kind> = Extract<ClassSource, { kind: Kind }>;
export type Rule = Choice<'alternate' | 'files' | 'datasets'>;

const SETS: Split['meanings'] = [
  { kind: 'set', value: 'fixed' },
  { kind: 'set', value: 'random' },
];

/**
 * Each trace's own number, or else its position in its file where that could change the
 * alternation.
 */
async function countsOf(
  context: ClassContext,
): Promise<{ counts: Float64Array; name: string } | undefined> {
  const { parts, traceCount } = context.traces;
  const { numbers, index } = (await traceNumbers(context)) ?? {};
  if (numbers)
    return { counts: numbers, name: index ? `their ${index.name}` : 'the numbers in their names' };
  if (parts.slice(0, -1).every((part) => part.traceCount % 2 === 0)) return undefined;
  if (parts.length === traceCount) return undefined;
  const counts = new Float64Array(traceCount);
  let trace = 0;
  for (const part of parts) for (let at = 0; at < part.traceCount; at++) counts[trace++] = at;
  return { counts, name: 'their place in each file' };
}

async function alternating(
  { first }: Choice<'alternate'>,
  context: ClassContext,
): Promise<Classified> {
  const { swap = false, pairBy } = context.spec;
  const classes = new Uint8Array(context.traces.traceCount);
  const start = first === 'fixed' ? 0 : 1;
  for (let at = 1 - start; at < classes.length; at += 2) classes[at] = 1;
  const note = `Traces alternate, and the first is ${(first === 'fixed') !== swap ? 'fixed' : 'random'}.`;
  const found = { classes, note, meanings: SETS, warnings: [], doubts: [] };

  const own = pairBy === 'position' ? undefined : await countsOf(context);
  const [origin = 0] = own?.counts ?? [];
  // Files may be numbered in tens.
  const gcd = (a: number, b: number): number => (b > 0 ? gcd(b, a % b) : a);
  const step = own?.counts.reduce((all, count) => gcd(Math.abs(count - origin), all), 0) ?? 1;
  const byCount = Uint8Array.from(
    own?.counts ?? [],
    (count) => ((count - origin) / step + start) & 1,
  );
  const firstMismatch = byCount.findIndex((each, at) => each !== classes[at]);
  if (!own || firstMismatch < 0) {
    const orderWarning = pairBy || own ? undefined : fileOrderWarning(context);
    const doubt = `${orderWarning} If they alternate in this order all the same, choose pairing by position (--pair-by).`;
    return orderWarning === undefined ? found : { ...found, doubts: [doubt] };
  }
  if (pairBy === 'key')
    return { ...found, classes: byCount, note: `${note} They alternate by ${own.name}.` };
  const doubt = `The classes alternate by position, but by ${own.name} they would be exchanged from trace ${formatNumber(firstMismatch)}. ${CHOOSE_PAIRING}`;
  return { ...found, doubts: [[context.breaks ?? [], doubt].flat().join(' ')] };
}

function twoSets(choice: Choice<'files' | 'datasets'>, { traces, spec }: ClassContext): Classified {
  const ofFile = choice.kind === 'files' ? classIn(choice) : undefined;
  const sideOf = ({ source, dataset }: InspectedPart): number | undefined =>
    ofFile ? ofFile(source) : Number(dataset !== choice.fixed);
  const sides = groupedBy(traces.parts, sideOf);
  const open = sides.get(undefined)?.map(({ path }) => path);
  if (open) {
    const text =
      sides.size === 1
        ? `Say which of the ${counted(open.length, 'file')} are fixed.`
        : `Say whether these are fixed or random: ${listed(open)}.`;
    throw new Question('classes', text);
  }
  const classes = new Uint8Array(traces.traceCount);
  let start = 0;
  for (const part of traces.parts)
    classes.fill(sideOf(part) ?? 0, start, (start += part.traceCount));
  const [fixed, random] = (spec.swap ? [1, 0] : [0, 1]).map((side) => {
    const names = [
      ...new Set(sides.get(side)?.map(({ path, dataset }) => (ofFile ? path : dataset))),
    ];
    return names.length <= 2
      ? names.join(' and ')
      : `${counted(names.length, 'file')}, from ${names[0]} to ${names.at(-1)}`;
  });
  const note = `Fixed: ${fixed}. Random: ${random}.`;
  return { classes, note, meanings: SETS, warnings: [], doubts: [] };
}

export async function splitByRule(rule: Rule, context: ClassContext): Promise<Classified> {
  return rule.kind === 'alternate' ? alternating(rule, context) : twoSets(rule, context);
}
