/** Gives each trace its class, as the user says or as the files suggest. */
import { counted, formatNumber } from '../../ui/numbers.ts';
import type { Capture, ClassSource, Inspection } from '../capture.ts';
import { Question } from '../faults.ts';
import { listed, quoted } from '../messages.ts';
import { classNamed, namesCompanion } from '../names.ts';
import { baseName } from '../paths.ts';
import { fileSource } from '../sources.ts';
import type { Series } from '../survey.ts';
import { bestOffer, CLASS_OPTIONS, splitByOffer } from './choose.ts';
import { offersBeside, ownOffers, seriesOffers } from './offers.ts';
import type { Offer, Setting } from './offers.ts';
import type { Split } from './split.ts';

type Choice<Kind> = Extract<ClassSource, { kind: Kind }>;
type Classes = Pick<
  Capture,
  'classes' | 'classCounts' | 'classNote' | 'classMeanings' | 'warnings'
>;

const SETS: Split['meanings'] = [
  { kind: 'set', value: 'fixed' },
  { kind: 'set', value: 'random' },
];

function splitByRule(choice: Choice<'alternate' | 'files' | 'datasets'>, setting: Setting): Split {
  const { traceCount, layout, sources } = setting.traces;
  const { swap = false } = setting.spec;
  const classes = new Uint8Array(traceCount);
  if (choice.kind === 'alternate') {
    for (let at = choice.first === 'fixed' ? 1 : 0; at < traceCount; at += 2) classes[at] = 1;
    const first = (choice.first === 'fixed') !== swap ? 'fixed' : 'random';
    return { classes, note: `Traces alternate, and the first is ${first}.`, meanings: SETS };
  }
  const fixedPaths = new Set(choice.kind === 'files' ? choice.fixed : []);
  const sets = [new Set<string>(), new Set<string>()] as const;
  let start = 0;
  for (const [index, { path, dataset, traceCount: count }] of layout.parts.entries()) {
    const isFixed =
      choice.kind === 'datasets'
        ? dataset === choice.fixed
        : [path, ...(sources[index]?.origins ?? [])].some((each) => fixedPaths.has(each));
    classes.fill(isFixed ? 0 : 1, start, (start += count));
    sets[isFixed === swap ? 1 : 0].add(choice.kind === 'datasets' ? dataset : path);
  }
  const [fixed, random] = sets.map((set) =>
    set.size === 1 ? [...set].join() : `${[...set][0]} and ${formatNumber(set.size - 1)} more`,
  );
  return { classes, note: `Fixed: ${fixed}. Random: ${random}.`, meanings: SETS };
}

function setsByName({ traces }: Setting): Choice<'files'> | undefined {
  const paths = traces.layout.parts.map(({ path }) => path);
  const named = new Set(paths.map(classNamed));
  if (named.size !== 2 || named.has(undefined)) return undefined;
  return { kind: 'files', fixed: paths.filter((path) => classNamed(path) === 0) };
}

const nameOf = ({ choice, field }: Offer): string =>
  choice.kind === 'field' ? choice.name : field.name;

function noSuchField(name: string, holder: string | undefined, offers: Offer[]): Question {
  const known = offers.length > 0 ? `It has ${listed(offers.map(nameOf))}.` : 'It has no fields.';
  return new Question('classes', `${holder} has no field ${quoted(name)}. ${known}`);
}

async function offerOfField(name: string, offers: Offer[], setting: Setting): Promise<Offer> {
  const [own] = await ownOffers(setting, name);
  const found =
    own ??
    offers.find((offer) => nameOf(offer) === name) ??
    offers.find((offer) => [baseName(offer.label), offer.field.name].includes(name)) ??
    offers.find((offer) => baseName(offer.label).replace(/(_?\*)?\.\w+$/, '') === name);
  if (!found) throw noSuchField(name, setting.traces.sources[0]?.path, offers);
  return found;
}

async function offerOfFile(
  { file, field }: Choice<'labels'>,
  setting: Setting,
  found: Inspection,
): Promise<Offer> {
  const series: Series = { name: file.path, sources: [fileSource(file)] };
  const offers = await seriesOffers(setting, series);
  found.labelFields = offers.map(nameOf);
  if (field !== undefined) {
    const [named] = await seriesOffers(setting, series, field);
    if (!named) throw noSuchField(field, file.path, offers);
    return named;
  }
  const offer = offers.length > 1 ? await bestOffer(offers, setting) : offers[0];
  if (offer) return offer;
  if (offers.length === 0) throw new Question('classes', `${file.path} holds no labels.`);
  const sizes = offers.map((each) => `${each.field.name} (${formatNumber(each.field.count)})`);
  throw new Question(
    'classes',
    `No field of ${file.path} splits ${counted(setting.traces.traceCount, 'trace')} in two. It has ${listed(sizes)}.`,
    '--label-field NAME',
  );
}

async function detectedOffer(offers: Offer[], setting: Setting): Promise<Offer> {
  const offer = await bestOffer(offers, setting);
  if (offer) return offer;
  const { sources, traceCount } = setting.traces;
  throw new Question(
    'classes',
    `Nothing in ${sources.length === 1 ? sources[0]?.path : 'the files'} says which of the ${counted(traceCount, 'trace')} are fixed and which are random. Choose where the classes come from.`,
    CLASS_OPTIONS,
  );
}

function finished(
  split: Split,
  offer: Offer | undefined,
  setting: Setting,
  others: Series[],
): Classes {
  const { classes, note, meanings } = split;
  const flip = setting.spec.swap ? 1 : 0;
  let random = 0;
  for (let at = 0; at < classes.length; at++) random += classes[at] = (classes[at] ?? 0) ^ flip;
  if (random === 0 || random === classes.length) {
    throw new Question(
      'classes',
      `There is only one class: ${setting.traces.sources[0]?.path} gives ${counted(classes.length, 'trace')}, all ${random === 0 ? 'fixed' : 'random'}.`,
    );
  }
  const warnings: string[] = [];
  if (offer && offer.field.count > classes.length) {
    warnings.push(
      `${offer.label} has ${counted(offer.field.count, 'label')} for ${counted(classes.length, 'trace')}, as when a capture stops early. The first ${formatNumber(classes.length)} are used.`,
    );
  }
  const unread = others.filter((each) => each !== offer?.series && !namesCompanion(each.name));
  if (unread.length > 0) {
    warnings.push(`Not read as traces: ${listed(unread.map(({ name }) => name))}.`);
  }
  return {
    classes,
    classCounts: [classes.length - random, random],
    classNote: note,
    classMeanings: flip ? [meanings[1], meanings[0]] : meanings,
    warnings,
  };
}

/** Notes in `found` what could be chosen and what was, even if it then throws a question. */
export async function findClasses(
  setting: Setting,
  others: Series[],
  found: Inspection,
): Promise<Classes> {
  const offers = [...(await ownOffers(setting)), ...(await offersBeside(setting, others))];
  found.fields = offers.flatMap(({ choice, field }) =>
    choice.kind === 'field' ? { name: choice.name, count: field.count } : [],
  );
  const given = setting.spec.classes ?? setsByName(setting);
  if (given && given.kind !== 'labels' && given.kind !== 'field') {
    found.spec = { ...found.spec, classes: given };
    return finished(splitByRule(given, setting), undefined, setting, others);
  }
  const offer = await (!given
    ? detectedOffer(offers, setting)
    : given.kind === 'field'
      ? offerOfField(given.name, offers, setting)
      : offerOfFile(given, setting, found));
  found.spec = { ...found.spec, classes: offer.choice };
  return finished(await splitByOffer(offer, setting), offer, setting, others);
}
