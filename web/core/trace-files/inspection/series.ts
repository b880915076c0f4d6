/** Files are joined as one set of traces only if they are one series. Otherwise the user is asked. */
import { counted } from '../../text/numbers.ts';
import type { Answer, CaptureSpec, ClassSource } from '../capture.ts';
import { Question } from '../errors.ts';
import { listed, quoted } from '../messages.ts';
import { classNamed, withoutClassWords } from '../names.ts';
import { COPY_MARK, groupedBy, numberTokensOf, valueOf, withStars, wordsOf } from '../numbering.ts';
import type { NumberToken } from '../numbering.ts';
import { baseName, commonFolder } from '../paths.ts';
import type { Source } from '../source.ts';

/**
 * A number with at most this many values may identify channels or runs instead of counting files.
 */
const MAX_VARIANTS = 8;
const FEW_VARIANTS = 4;
const PART_WORD = /(batch|part|chunk|block|seg(ment)?)[-_ ]?$/i;
const COUNT_WORD =
  /(trace|wave|form|run|cap|capture|acq|data|file|power|sample|scope|tek|set|no|nr)s?$/i;
/** Text that a number is attached to as a parameter, as in `chacha8` or `prng=0`. */
const BEFORE_VALUE = /(\p{L}{2}|(?<!\p{L})[cv]|x\d+[-_]?y|=)$/iu;

export interface Series {
  /** The file's path, or the pattern of several. */
  name: string;
  sources: Source[];
}

interface Member {
  source: Source;
  path: string;
  tokens: NumberToken[];
}

/**
 * Whether the number at index `at` tells series apart, as the first does in `run1/t_1` and
 * `run2/t_1`.
 */
function separatesSeries(members: Member[], at: number): boolean {
  const [first] = members;
  const values = [...new Set(members.map(({ tokens }) => valueOf(tokens[at])))];
  if (!first || values.length < 2 || values.length > MAX_VARIANTS) return false;
  const before = first.path.slice(0, first.tokens[at]?.start);
  if (PART_WORD.test(before) || values.includes(NaN)) return false;
  const after = first.path.slice(before.length + (first.tokens[at]?.digits.length ?? 0));
  if (values.length <= FEW_VARIANTS && /^\p{L}(?!\p{L})/u.test(after)) return true;
  if (values.length <= FEW_VARIANTS && BEFORE_VALUE.test(before) && !COUNT_WORD.test(before))
    return true;
  const others = new Set(
    members.map(({ tokens }) =>
      tokens.map(({ digits }, each) => (each === at ? '' : digits)).join(),
    ),
  );
  if (others.size > 1)
    return others.size > values.length - 1 && others.size < 0.75 * members.length;
  // A few numbers far apart, as in `aes128` and `aes256`, are not a counter.
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.length <= 3 && least > 0 && most - least > 4 * values.length;
}

function split(members: Member[]): Series[] {
  const groups = groupedBy(members, ({ path, tokens }) => withStars(path, tokens));
  // The first of many files that were saved under one name has no number.
  for (const [pattern, group] of groups) {
    const bare = pattern.replace(COPY_MARK, '');
    if (bare === pattern || group.length < 2 || groups.get(bare)?.length !== 1) continue;
    group.push(...(groups.get(bare) ?? []));
    groups.delete(bare);
  }
  return [...groups].flatMap(([pattern, group]) => {
    const variant = group[0]?.tokens.findIndex((_, at) => separatesSeries(group, at)) ?? -1;
    if (variant >= 0) {
      return split(group.map((each) => ({ ...each, tokens: each.tokens.toSpliced(variant, 1) })));
    }
    const name = group.length === 1 ? (group[0]?.path ?? pattern) : pattern;
    return { name, sources: group.map(({ source }) => source) };
  });
}

/**
 * With `hasClass`, class words are left out of the names, so that fixed and random series match.
 */
function seriesInClass(sources: Source[], hasClass: boolean): Series[] {
  const folder = commonFolder(sources.map(({ project, path }) => project ?? path));
  return split(
    sources.map((source) => {
      const within = (source.project ?? source.path).slice(folder.length);
      const path = hasClass ? withoutClassWords(within) : within;
      return { source, path, tokens: source.project === undefined ? numberTokensOf(path) : [] };
    }),
  );
}

export type TwoSets = Extract<ClassSource, { kind: 'files' }>;

/** The two sets, if every file's path says which it is in. */
export function setsByName(paths: string[]): TwoSets | undefined {
  // In `fixedkey_randompt`, only the part that differs between the files counts.
  const [first = ''] = paths;
  let shared = first.length;
  for (const path of paths) while (!path.startsWith(first.slice(0, shared))) shared--;
  const named = groupedBy(paths, (path) => classNamed(path.slice(shared)) ?? classNamed(path));
  const [fixed, random] = [named.get(0), named.get(1)];
  return fixed && random && named.size === 2 ? { kind: 'files', fixed, random } : undefined;
}

/** Whether a source is among some paths, or comes from an archive or a project that is. */
function among(paths: string[]): (source: Source) => boolean {
  const wanted = new Set(paths);
  return ({ path, origins }) => wanted.has(path) || origins.some((each) => wanted.has(each));
}

/** Gives 0 for a fixed file, 1 for a random one, and undefined for one in neither set. */
export function classIn({ fixed, random }: TwoSets): (source: Source) => 0 | 1 | undefined {
  const [isFixed, isRandom] = [among(fixed), random && among(random)];
  return (source) => (isFixed(source) ? 0 : (isRandom?.(source) ?? true) ? 1 : undefined);
}

const pathsOf = (series: Series[]): string[] =>
  series.flatMap(({ sources }) => sources.map(({ path }) => path));

function question(rivals: Map<string, Series[]>, mayBeClasses: boolean, preamble = ''): Question {
  const sizeOf = (series: Series[]): string => counted(pathsOf(series).length, 'file');
  const answers: Answer[] = Array.from(rivals, ([name, series]) => ({
    label: `Only ${name}`,
    detail: sizeOf(series),
    choices: { series: [name], join: undefined },
  }));
  answers.push({
    label: 'Join them as one set of traces',
    choices: { series: undefined, join: true },
  });
  const twoSets = mayBeClasses && rivals.size === 2;
  for (const [name, series] of twoSets ? rivals : []) {
    answers.push({
      label: `${name} is fixed, and the other is random`,
      choices: {
        series: undefined,
        classes: {
          kind: 'files',
          fixed: pathsOf(series),
          random: pathsOf([...rivals.values()].flat().filter((each) => each.name !== name)),
        },
      },
    });
  }
  const names = Array.from(rivals, ([name, series]) => `${name} (${sizeOf(series)})`);
  return new Question(
    'series',
    `${preamble}The files hold ${rivals.size} series that could be the traces: ${listed(names)}. They may be different channels, captures or units, so they are not joined unasked.`,
    {
      options: `--series NAME to choose one${twoSets ? ', --fixed and --random if they are the classes,' : ''} or --join if they belong together`,
      answers,
    },
  );
}

/** Finds the series that `text` means: by its name, one of its files, or words in its name. */
function nameFor(text: string, rivals: Map<string, Series[]>): string | undefined {
  const words = (name: string): string => ` ${wordsOf(name).join(' ')} `;
  const tests = [
    (name: string) => name === text,
    (name: string) =>
      pathsOf(rivals.get(name) ?? []).some((path) => [path, baseName(path)].includes(text)),
    (name: string) => words(name).includes(words(text)),
  ];
  return tests
    .map((test) => [...rivals.keys()].filter(test))
    .find(({ length }) => length === 1)?.[0];
}

export interface Chosen {
  /** With the series filled in. */
  spec: CaptureSpec;
  traces: Source[];
  /** The names of the series that were chosen, and of those that were not. */
  names: { chosen: string[]; rivals: string[] };
}

export function chooseSeries(candidates: Source[], spec: CaptureSpec): Chosen {
  const sets =
    spec.classes?.kind === 'files' ? spec.classes : setsByName(candidates.map(({ path }) => path));
  // Files in neither set are skipped here, and asked about when the classes are found.
  const classes = [...groupedBy(candidates, sets ? classIn(sets) : () => 0)].flatMap(
    ([side, sources]) => (side === undefined ? [] : [seriesInClass(sources, sets !== undefined)]),
  );
  const isConfirmed = among(spec.roles?.traces ?? []);
  const contested = new Set(
    classes
      .filter((all) => all.length > 1 && !all.every(({ sources }) => sources.some(isConfirmed)))
      .flatMap((all) => all.map(({ name }) => name)),
  );
  const all = classes.flat();
  const rivals = groupedBy(
    all.filter(({ name }) => contested.has(name)),
    ({ name }) => name,
  );
  if (rivals.size === 0 || (spec.join && !spec.series)) {
    return { spec, traces: candidates, names: { chosen: [], rivals: [] } };
  }

  // `--dataset ch1` chooses a channel, whether that is a column of each file or a series of files.
  const channel = /^(ch|[cfmz])\d$/i.exec(spec.dataset ?? '')?.[0];
  const byChannel = !spec.series && channel !== undefined && nameFor(channel, rivals) !== undefined;
  const wanted = byChannel ? [channel] : spec.series;
  if (!wanted) throw question(rivals, !spec.classes && !sets);
  const chosen = wanted.map((text) => {
    const name = nameFor(text, rivals);
    if (name === undefined) throw question(rivals, false, `${quoted(text)} names no one series. `);
    return name;
  });
  const passedOver = [...rivals.keys()].filter((name) => !chosen.includes(name));
  const left = new Set(pathsOf(passedOver.flatMap((name) => rivals.get(name) ?? [])));
  return {
    spec: { ...spec, series: chosen, dataset: byChannel ? undefined : spec.dataset },
    traces: candidates.filter((source) => !left.has(source.path) || isConfirmed(source)),
    names: { chosen, rivals: passedOver },
  };
}
