/** Classes that follow from where a trace is: in which file or dataset, or at which place. */
import { counted, formatNumber } from '../../text/numbers.ts';
import type { ClassSource } from '../capture.ts';
import { Question } from '../faults.ts';
import { listed } from '../messages.ts';
import { groupedBy } from '../numbering.ts';
import type { Piece } from '../pieces.ts';
import { classIn } from '../series.ts';
import { numbersByName, numbersOf, ownIndex } from './keys.ts';
import { CHOOSE_PAIRING, disorderInFiles } from './setting.ts';
import type { Classified, Setting } from './setting.ts';
import type { Split } from './split.ts';

type Choice<Kind> = Extract<ClassSource, { kind: Kind }>;
export type Rule = Choice<'alternate' | 'files' | 'datasets'>;

const SETS: Split['meanings'] = [
  { kind: 'set', value: 'fixed' },
  { kind: 'set', value: 'random' },
];

/** Each trace's own number if it has one, or else its place in its file. */
async function countsOf(
  setting: Setting,
): Promise<{ counts: Float64Array; name: string } | undefined> {
  const { pieces, traceCount } = setting.traces;
  const named = numbersByName(setting);
  if (named) return { counts: named, name: 'the numbers in their names' };
  const index = await ownIndex(setting);
  if (index) return { counts: await numbersOf(index), name: `their ${index.name}` };
  if (pieces.slice(0, -1).every((piece) => piece.traceCount % 2 === 0)) return undefined;
  if (pieces.length === traceCount) return undefined;
  const counts = new Float64Array(traceCount);
  let trace = 0;
  for (const piece of pieces) for (let at = 0; at < piece.traceCount; at++) counts[trace++] = at;
  return { counts, name: 'their place in each file' };
}

async function alternating({ first }: Choice<'alternate'>, setting: Setting): Promise<Classified> {
  const { swap = false, pairBy } = setting.spec;
  const classes = new Uint8Array(setting.traces.traceCount);
  const start = first === 'fixed' ? 0 : 1;
  for (let at = 1 - start; at < classes.length; at += 2) classes[at] = 1;
  const note = `Traces alternate, and the first is ${(first === 'fixed') !== swap ? 'fixed' : 'random'}.`;
  const found = { classes, note, meanings: SETS, warnings: [], doubts: [] };

  const own = pairBy === 'position' ? undefined : await countsOf(setting);
  const [origin = 0] = own?.counts ?? [];
  // Files may be numbered in tens.
  const gcd = (a: number, b: number): number => (b > 0 ? gcd(b, a % b) : a);
  const step = own?.counts.reduce((all, count) => gcd(Math.abs(count - origin), all), 0) ?? 1;
  const byCount = Uint8Array.from(
    own?.counts ?? [],
    (count) => ((count - origin) / step + start) & 1,
  );
  const turn = byCount.findIndex((each, at) => each !== classes[at]);
  if (!own || turn < 0) {
    const disorder = pairBy || own ? undefined : disorderInFiles(setting);
    const doubt = `${disorder} If they alternate in this order all the same, choose pairing by position (--pair-by).`;
    return disorder === undefined ? found : { ...found, doubts: [doubt] };
  }
  if (pairBy === 'key')
    return { ...found, classes: byCount, note: `${note} They alternate by ${own.name}.` };
  const doubt = `The classes alternate by position, but by ${own.name} they would be exchanged from trace ${formatNumber(turn)}. ${CHOOSE_PAIRING}`;
  return { ...found, doubts: [[setting.breaks ?? [], doubt].flat().join(' ')] };
}

function twoSets(choice: Choice<'files' | 'datasets'>, { traces, spec }: Setting): Classified {
  const ofFile = choice.kind === 'files' ? classIn(choice) : undefined;
  const sideOf = ({ source, dataset }: Piece): number | undefined =>
    ofFile ? ofFile(source) : Number(dataset !== choice.fixed);
  const sides = groupedBy(traces.pieces, sideOf);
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
  for (const piece of traces.pieces)
    classes.fill(sideOf(piece) ?? 0, start, (start += piece.traceCount));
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

export async function splitByRule(rule: Rule, setting: Setting): Promise<Classified> {
  return rule.kind === 'alternate' ? alternating(rule, setting) : twoSets(rule, setting);
}
