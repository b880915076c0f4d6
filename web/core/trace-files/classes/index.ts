/** Gives each trace its class, as the user says or as the files suggest. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Capture, ClassSource, Inspection } from '../capture.ts';
import type { Progress } from '../describe.ts';
import { hasClassCodes } from '../edges.ts';
import { blamed, Question } from '../faults.ts';
import { listed, quoted } from '../messages.ts';
import { namesClasses, namesCompanion } from '../names.ts';
import { patternOf } from '../numbering.ts';
import { baseName, naturalOrder } from '../paths.ts';
import { edgeName, indexRemedies } from '../pieces.ts';
import { setsByName } from '../series.ts';
import type { Series } from '../series.ts';
import type { Source } from '../source.ts';
import { fileSource } from '../sources.ts';
import { affinityOf } from './affinity.ts';
import { fits, splitByOffer } from './byField.ts';
import { splitByRule } from './byRule.ts';
import type { Rule } from './byRule.ts';
import { answerOf, bestOffer, CLASS_OPTIONS, isNamed, signatureOf, tried } from './choose.ts';
import { edgeOffers, repeatsClasses } from './edgeOffers.ts';
import { offersBeside, ownOffers, seriesBeside, seriesOffers } from './offers.ts';
import type { Offer, Unreadable } from './offers.ts';
import { sampleAxis, traceFiles } from './setting.ts';
import type { Classified, Setting } from './setting.ts';

export interface Classes extends Pick<
  Capture,
  'classes' | 'classCounts' | 'classNote' | 'classMeanings' | 'warnings' | 'doubts'
> {
  /** The name of an edge of the traces' array that only repeats the classes, and is to be left out. */
  copy: string | undefined;
}

interface Offered {
  offers: Offer[];
  unreadable: Unreadable[];
}

const nameOf = ({ choice, field }: Offer): string =>
  choice.kind === 'field' ? choice.name : field.name;

function noSuchField(name: string, holder: string | undefined, offers: Offer[]): Question {
  const known = offers.length > 0 ? `It has ${listed(offers.map(nameOf))}.` : 'It has no fields.';
  return new Question('classes', `${holder} has no field ${quoted(name)}. ${known}`);
}

async function offerOfField(name: string, offered: Offered, setting: Setting): Promise<Offer> {
  const { offers, unreadable } = offered;
  const isCalled = (label: string): boolean =>
    [label, baseName(label), baseName(label).replace(/(_?\*)?\.\w+$/, '')].includes(name);
  const [own] = await ownOffers(setting, name);
  const found =
    own ??
    [...offers, ...edgeOffers(setting)].find((offer) => nameOf(offer) === name) ??
    offers.find((offer) => offer.field.name === name || isCalled(offer.label));
  if (found) return found;
  const damaged = unreadable.find(({ series }) => isCalled(series.name));
  throw damaged?.fault ?? noSuchField(name, setting.traces.pieces[0]?.path, offers);
}

async function offerOfFile(
  { file, field }: Extract<ClassSource, { kind: 'labels' }>,
  others: Source[],
  setting: Setting,
  found: Inspection,
): Promise<Offer> {
  // A shell gives the first of `labels_*.npy` to the option, and the others to the command.
  const pattern = patternOf(file.path);
  const siblings =
    traceFiles(setting.traces).length > 1 || setting.spec.roles?.labels
      ? others.filter(({ path }) => patternOf(path) === pattern)
      : [];
  const sources = [fileSource(file), ...siblings].sort((a, b) => naturalOrder(a.path, b.path));
  const series = { name: siblings.length > 0 ? pattern : file.path, sources };
  const offers = await seriesOffers(setting, series).catch((error: unknown) => {
    throw error instanceof TraceError ? blamed(error, [file], 'classes') : error;
  });
  found.labelFields = offers.map(nameOf);
  if (field !== undefined) {
    const [named] = await seriesOffers(setting, series, field);
    if (!named) throw noSuchField(field, file.path, offers);
    return named;
  }
  const offer = offers.length > 1 ? await bestOffer(offers, setting) : offers[0];
  if (offer) return offer;
  const culprit = file.path;
  if (offers.length === 0)
    throw new Question('classes', `${culprit} holds no labels.`, { culprit });
  const sizes = offers.map((each) => `${each.field.name} (${formatNumber(each.field.count)})`);
  throw new Question(
    'classes',
    `No field of ${culprit} splits ${counted(setting.traces.traceCount, 'trace')} in two. It has ${listed(sizes)}.`,
    { options: '--label-field NAME', culprit },
  );
}

async function detectedOffer({ offers, unreadable }: Offered, setting: Setting): Promise<Offer> {
  const damaged = unreadable.find(({ series }) => namesClasses(series.name));
  const offer = await bestOffer(offers, setting);
  if (offer && (!damaged || isNamed(offer))) return offer;
  const suspect = damaged ?? unreadable.find(({ series }) => !/\.(txt|log)$/i.test(series.name));
  if (suspect) throw suspect.fault;

  const { pieces, traceCount } = setting.traces;
  const edges = edgeOffers(setting).filter(({ edge }) => hasClassCodes(edge));
  const fitting = [...(await tried(edges, Infinity, true)).keys()];
  const edge = fitting.length === 1 ? edges.find((each) => each === fitting[0]) : undefined;
  const foreign = offers.filter((each) => isNamed(each) && fits(each, setting));
  const others =
    foreign.length > 0
      ? ` ${listed(foreign.map(({ label }) => label))} seems to belong to other traces.`
      : '';
  throw new Question(
    'classes',
    `Nothing in ${pieces.length === 1 ? pieces[0]?.path : 'the files'} says which of the ${counted(traceCount, 'trace')} are fixed and which are random.${others} Choose where the classes come from.`,
    {
      options: CLASS_OPTIONS,
      answers: [...fitting, ...foreign].map(answerOf),
      evident: edge && {
        choices: { classes: edge.choice },
        warning: `In ${pieces[0]?.path}, ${edgeName(edge.edge)} holds only two values, so it is taken for the classes and is not read as samples.`,
      },
    },
  );
}

/** Files that are named for their classes, unless labels among them say otherwise. */
async function namedSets({ offers }: Offered, setting: Setting): Promise<Rule | undefined> {
  const rule = setsByName(setting.traces.pieces.map(({ path }) => path));
  if (!rule) return undefined;
  const own = signatureOf((await splitByRule(rule, setting)).classes);
  const labels = offers.filter((offer) => isNamed(offer) && fits(offer, setting) && !offer.key);
  const splits = await tried(labels, setting.traces.traceCount);
  const [other] = [...splits].find(([, signature]) => signature !== own) ?? [];
  if (!other) return rule;
  throw new Question(
    'classes',
    `The files' names say which are fixed and which are random, but ${other.label} splits the traces in another way. Choose one.`,
    {
      options: CLASS_OPTIONS,
      answers: [
        { label: 'Take them from the files’ names', choices: { classes: rule } },
        answerOf(other),
      ],
    },
  );
}

/** A label that is tested as a sample would leak without fail. */
async function copyOfClasses(
  { classes }: Classified,
  offer: Offer | undefined,
  setting: Setting,
): Promise<string | undefined> {
  const { spec, traces } = setting;
  const samples = sampleAxis(traces);
  for (const { edge, field } of spec.index === 'keep' ? [] : edgeOffers(setting)) {
    if (edge.axis !== samples || field.name === offer?.field.name) continue;
    if (!(await repeatsClasses(field, classes))) continue;
    if (spec.index === 'skip') return edge.name;
    const text = `In ${traces.pieces[0]?.path}, ${edgeName(edge)} has one value for the fixed traces and another for the random ones. It may be their label, and not a sample.`;
    throw new Question('index', text, indexRemedies(edge));
  }
  return undefined;
}

function notesOn(
  offer: Offer | undefined,
  split: Classified,
  beside: Series[],
  setting: Setting,
): string[] {
  const { breaks } = setting;
  const isTold = split.doubts.some((doubt) => breaks !== undefined && doubt.includes(breaks));
  const used = new Set(offer?.beside?.files.map(({ source }) => source.path));
  const unread = beside.filter(
    ({ name, sources }) => !namesCompanion(name) && !sources.some(({ path }) => used.has(path)),
  );
  const isForeign = offer && affinityOf(offer.label, setting.contrasts) < 0;
  return [
    isTold ? undefined : breaks,
    isForeign ? `By its name, ${offer.label} belongs to other traces than these.` : undefined,
    unread.length > 0
      ? `Not read as traces: ${listed(unread.map(({ name }) => name))}.`
      : undefined,
  ].flatMap((text) => text ?? []);
}

/** Notes in `found` what could be chosen and what was, even if it then throws a question. */
export async function findClasses(
  setting: Setting,
  others: Source[],
  found: Inspection,
  progress: Progress,
): Promise<Classes> {
  const series = seriesBeside(setting, others);
  const beside = await offersBeside(setting, series);
  const offered = { ...beside, offers: [...(await ownOffers(setting)), ...beside.offers] };
  found.fields = [...offered.offers, ...edgeOffers(setting)].flatMap(({ choice, field }) =>
    choice.kind === 'field' ? { name: choice.name, count: field.count } : [],
  );
  const given = setting.spec.classes ?? (await namedSets(offered, setting));
  let offer: Offer | undefined;
  let split: Classified;
  if (given && given.kind !== 'labels' && given.kind !== 'field') {
    found.spec = { ...found.spec, classes: given };
    split = await splitByRule(given, setting);
  } else {
    offer = await (!given
      ? detectedOffer(offered, setting)
      : given.kind === 'field'
        ? offerOfField(given.name, offered, setting)
        : offerOfFile(given, others, setting, found));
    const isSeries = given?.kind === 'labels' && offer.choice.kind !== 'labels';
    found.spec = { ...found.spec, classes: isSeries ? given : offer.choice };
    progress.offer = offer;
    split = await splitByOffer(offer, setting);
    const isGuess =
      !given && !offer.beside && !isNamed(offer) && split.meanings[0].kind === 'label';
    if (isGuess && /\p{L}{4}/u.test(offer.field.name) && !/target|title/i.test(offer.field.name)) {
      split.doubts.push(
        `The classes are taken from ${offer.label}, although its name does not say that it holds them. Choose it (--label-field) if it does.`,
      );
    }
  }

  const { classes, meanings } = split;
  const flip = setting.spec.swap ? 1 : 0;
  let random = 0;
  for (let at = 0; at < classes.length; at++) random += classes[at] = (classes[at] ?? 0) ^ flip;
  if (random === 0 || random === classes.length) {
    throw new Question(
      'classes',
      `There is only one class: ${setting.traces.pieces[0]?.path} gives ${counted(classes.length, 'trace')}, all ${random === 0 ? 'fixed' : 'random'}.`,
    );
  }
  return {
    classes,
    classCounts: [classes.length - random, random],
    classNote: split.note,
    classMeanings: flip ? [meanings[1], meanings[0]] : meanings,
    warnings: [
      ...new Set([...split.doubts, ...split.warnings, ...notesOn(offer, split, series, setting)]),
    ],
    doubts: split.doubts,
    copy: await copyOfClasses(split, offer, setting),
  };
}
