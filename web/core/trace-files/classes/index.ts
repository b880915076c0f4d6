/** Gives each trace its class, as the user says or as the files suggest. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import { countRandom } from '../capture.ts';
import type { Answer, Capture, ClassSource, Inspection } from '../capture.ts';
import type { Progress } from '../inspection/buildManifest.ts';
import { hasClassCodes } from '../inspection/edges.ts';
import { asQuestion, Question } from '../errors.ts';
import { listed, quoted } from '../messages.ts';
import { suggestsClasses, suggestsCompanion } from '../names.ts';
import { patternOf } from '../numbering.ts';
import { baseName, naturalOrder } from '../paths.ts';
import { edgeName, indexRemedies } from '../inspection/parts.ts';
import { setsByName } from '../inspection/series.ts';
import type { Series } from '../inspection/series.ts';
import type { Source } from '../source.ts';
import { fileSource } from '../inspection/listSources.ts';
import { nameMatchScore } from './nameMatch.ts';
import { fits, splitByCandidate } from './byField.ts';
import { splitByRule } from './byRule.ts';
import type { Rule } from './byRule.ts';
import {
  answerOf,
  bestCandidate,
  CLASS_OPTIONS,
  hasClassName,
  signatureOf,
  trySplits,
} from './choose.ts';
import { edgeCandidates, repeatsClasses } from './edgeCandidates.ts';
import { sidecarCandidates, ownCandidates, sidecarSeries, seriesCandidates } from './candidates.ts';
import type { LabelCandidate, Unreadable } from './candidates.ts';
import { sampleAxis, traceFiles } from './context.ts';
import type { Classified, ClassContext } from './context.ts';

export interface Classes extends Pick<
  Capture,
  'classes' | 'classCounts' | 'classNote' | 'classMeanings' | 'warnings' | 'doubts'
> {
  /** The name of an edge of the traces' array that only repeats the classes, and is to be left out. */
  copy: string | undefined;
}

interface Candidates {
  candidates: LabelCandidate[];
  unreadable: Unreadable[];
}

const NO_CLASSES: Answer = {
  label: 'There are no classes',
  detail: 'Find what leaks, or recover the key',
  choices: { classes: { kind: 'none' } },
};

function withoutClasses({ traces: { traceCount }, breaks }: ClassContext): Classes {
  return {
    classes: new Uint8Array(traceCount).fill(1),
    classCounts: [0, traceCount],
    classNote: 'The traces have no classes.',
    classMeanings: [
      { kind: 'set', value: 'fixed' },
      { kind: 'set', value: 'random' },
    ],
    warnings: breaks === undefined ? [] : [breaks],
    doubts: [],
    copy: undefined,
  };
}

const nameOf = ({ choice, field }: LabelCandidate): string =>
  choice.kind === 'field' ? choice.name : field.name;

function noSuchField(
  name: string,
  holder: string | undefined,
  candidates: LabelCandidate[],
): Question {
  const known =
    candidates.length > 0 ? `It has ${listed(candidates.map(nameOf))}.` : 'It has no fields.';
  return new Question('classes', `${holder} has no field ${quoted(name)}. ${known}`);
}

async function candidateOfField(
  name: string,
  available: Candidates,
  context: ClassContext,
): Promise<LabelCandidate> {
  const { candidates, unreadable } = available;
  const isCalled = (label: string): boolean =>
    [label, baseName(label), baseName(label).replace(/(_?\*)?\.\w+$/, '')].includes(name);
  const [own] = await ownCandidates(context, name);
  const found =
    own ??
    [...candidates, ...edgeCandidates(context)].find((candidate) => nameOf(candidate) === name) ??
    candidates.find((candidate) => candidate.field.name === name || isCalled(candidate.label));
  if (found) return found;
  const damaged = unreadable.find(({ series }) => isCalled(series.name));
  throw damaged?.fault ?? noSuchField(name, context.traces.parts[0]?.path, candidates);
}

async function candidateOfFile(
  { file, field }: Extract<ClassSource, { kind: 'labels' }>,
  others: Source[],
  context: ClassContext,
  found: Inspection,
): Promise<LabelCandidate> {
  // A shell expands `--labels labels_*.npy` so that all but the first arrive as ordinary files.
  const pattern = patternOf(file.path);
  const siblings =
    traceFiles(context.traces).length > 1 || context.spec.roles?.labels
      ? others.filter(({ path }) => patternOf(path) === pattern)
      : [];
  const sources = [fileSource(file), ...siblings].sort((a, b) => naturalOrder(a.path, b.path));
  const series = { name: siblings.length > 0 ? pattern : file.path, sources };
  const candidates = await seriesCandidates(context, series).catch((error: unknown) => {
    throw error instanceof TraceError ? asQuestion(error, [file], 'classes') : error;
  });
  found.labelFields = candidates.map(nameOf);
  if (field !== undefined) {
    const [named] = await seriesCandidates(context, series, field);
    if (!named) throw noSuchField(field, file.path, candidates);
    return named;
  }
  const candidate =
    candidates.length > 1 ? await bestCandidate(candidates, context) : candidates[0];
  if (candidate) return candidate;
  const culprit = file.path;
  if (candidates.length === 0)
    throw new Question('classes', `${culprit} holds no labels.`, { culprit });
  const sizes = candidates.map((each) => `${each.field.name} (${formatNumber(each.field.count)})`);
  throw new Question(
    'classes',
    `No field of ${culprit} splits ${counted(context.traces.traceCount, 'trace')} in two. It has ${listed(sizes)}.`,
    { options: '--label-field NAME', culprit },
  );
}

async function detectedCandidate(
  { candidates, unreadable }: Candidates,
  context: ClassContext,
): Promise<LabelCandidate> {
  const damaged = unreadable.find(({ series }) => suggestsClasses(series.name));
  const candidate = await bestCandidate(candidates, context);
  if (candidate && (!damaged || hasClassName(candidate))) return candidate;
  const suspect = damaged ?? unreadable.find(({ series }) => !/\.(txt|log)$/i.test(series.name));
  if (suspect) throw suspect.fault;

  const { parts, traceCount } = context.traces;
  const edges = edgeCandidates(context).filter(({ edge }) => hasClassCodes(edge));
  const fitting = [...(await trySplits(edges, Infinity, true)).keys()];
  const edge = fitting.length === 1 ? edges.find((each) => each === fitting[0]) : undefined;
  const foreign = candidates.filter((each) => hasClassName(each) && fits(each, context));
  const others =
    foreign.length > 0
      ? ` ${listed(foreign.map(({ label }) => label))} seems to belong to other traces.`
      : '';
  throw new Question(
    'classes',
    `Nothing in ${parts.length === 1 ? parts[0]?.path : 'the files'} says which of the ${counted(traceCount, 'trace')} are fixed and which are random.${others} Choose where the classes come from.`,
    {
      options: CLASS_OPTIONS,
      answers: [...[...fitting, ...foreign].map(answerOf), NO_CLASSES],
      inferred: edge && {
        choices: { classes: edge.choice },
        warning: `In ${parts[0]?.path}, ${edgeName(edge.edge)} holds only two values, so it is taken for the classes and is not read as samples.`,
      },
    },
  );
}

/** Takes the classes from the files' names, and asks if a label field disagrees with them. */
async function namedSets(
  { candidates }: Candidates,
  context: ClassContext,
): Promise<Rule | undefined> {
  const rule = setsByName(context.traces.parts.map(({ path }) => path));
  if (!rule) return undefined;
  const own = signatureOf((await splitByRule(rule, context)).classes);
  const labels = candidates.filter(
    (candidate) => hasClassName(candidate) && fits(candidate, context) && !candidate.key,
  );
  const splits = await trySplits(labels, context.traces.traceCount);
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

/** Finds an edge that repeats the classes. Tested as a sample, it would always appear to leak. */
async function copyOfClasses(
  { classes }: Classified,
  candidate: LabelCandidate | undefined,
  context: ClassContext,
): Promise<string | undefined> {
  const { spec, traces } = context;
  const samples = sampleAxis(traces);
  for (const { edge, field } of spec.index === 'keep' ? [] : edgeCandidates(context)) {
    if (edge.axis !== samples || field.name === candidate?.field.name) continue;
    if (!(await repeatsClasses(field, classes))) continue;
    if (spec.index === 'skip') return edge.name;
    const text = `In ${traces.parts[0]?.path}, ${edgeName(edge)} has one value for the fixed traces and another for the random ones. It may be their label, and not a sample.`;
    throw new Question('index', text, indexRemedies(edge));
  }
  return undefined;
}

function notesOn(
  candidate: LabelCandidate | undefined,
  split: Classified,
  sidecar: Series[],
  context: ClassContext,
): string[] {
  const { breaks } = context;
  const isTold = split.doubts.some((doubt) => breaks !== undefined && doubt.includes(breaks));
  const used = new Set(candidate?.sidecar?.files.map(({ source }) => source.path));
  const unread = sidecar.filter(
    ({ name, sources }) => !suggestsCompanion(name) && !sources.some(({ path }) => used.has(path)),
  );
  const isForeign = candidate && nameMatchScore(candidate.label, context.contrasts) < 0;
  return [
    isTold ? undefined : breaks,
    isForeign ? `By its name, ${candidate.label} belongs to other traces than these.` : undefined,
    unread.length > 0
      ? `Not read as traces: ${listed(unread.map(({ name }) => name))}.`
      : undefined,
  ].flatMap((text) => text ?? []);
}

/** Records the candidates and the choice in `found`, even if it then throws a question. */
export async function findClasses(
  context: ClassContext,
  others: Source[],
  found: Inspection,
  progress: Progress,
): Promise<Classes> {
  const series = sidecarSeries(context, others);
  const sidecar = await sidecarCandidates(context, series);
  const available = {
    ...sidecar,
    candidates: [...(await ownCandidates(context)), ...sidecar.candidates],
  };
  found.fields = [...available.candidates, ...edgeCandidates(context)].flatMap(
    ({ choice, field }) =>
      choice.kind === 'field' ? { name: choice.name, count: field.count } : [],
  );
  const given = context.spec.classes ?? (await namedSets(available, context));
  if (given?.kind === 'none') return withoutClasses(context);
  let candidate: LabelCandidate | undefined;
  let split: Classified;
  if (given && given.kind !== 'labels' && given.kind !== 'field') {
    found.spec = { ...found.spec, classes: given };
    split = await splitByRule(given, context);
  } else {
    candidate = await (!given
      ? detectedCandidate(available, context)
      : given.kind === 'field'
        ? candidateOfField(given.name, available, context)
        : candidateOfFile(given, others, context, found));
    const isSeries = given?.kind === 'labels' && candidate.choice.kind !== 'labels';
    found.spec = { ...found.spec, classes: isSeries ? given : candidate.choice };
    progress.labelCandidate = candidate;
    split = await splitByCandidate(candidate, context);
    const isGuess =
      !given &&
      !candidate.sidecar &&
      !hasClassName(candidate) &&
      split.meanings[0].kind === 'label';
    if (
      isGuess &&
      /\p{L}{4}/u.test(candidate.field.name) &&
      !/target|title/i.test(candidate.field.name)
    ) {
      split.doubts.push(
        `The classes are taken from ${candidate.label}, although its name does not say that it holds them. Choose it (--label-field) if it does.`,
      );
    }
  }

  const { classes, meanings } = split;
  const { swap } = context.spec;
  if (swap) for (let at = 0; at < classes.length; at++) classes[at] = 1 - (classes[at] ?? 0);
  const random = countRandom(classes);
  if (random === 0 || random === classes.length) {
    throw new Question(
      'classes',
      `There is only one class: ${context.traces.parts[0]?.path} gives ${counted(classes.length, 'trace')}, all ${random === 0 ? 'fixed' : 'random'}.`,
      { answers: [NO_CLASSES] },
    );
  }
  return {
    classes,
    classCounts: [classes.length - random, random],
    classNote: split.note,
    classMeanings: swap ? [meanings[1], meanings[0]] : meanings,
    warnings: [
      ...new Set([
        ...split.doubts,
        ...split.warnings,
        ...notesOn(candidate, split, series, context),
      ]),
    ],
    doubts: split.doubts,
    copy: await copyOfClasses(split, candidate, context),
  };
}
