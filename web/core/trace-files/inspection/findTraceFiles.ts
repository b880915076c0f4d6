/** Sorts the user's files into traces and the rest, opening only the first of each numbered series. */
import { openOptionsOf } from './parts.ts';
import { TraceError } from '../bytes.ts';
import type { CaptureSpec } from '../capture.ts';
import { UnrecognisedFormat } from '../errors.ts';
import { likelyDatasets, likelyTraces } from './likelyTraces.ts';
import type { Candidate } from './likelyTraces.ts';
import { suggestsCompanion, suggestsData, suggestsDocument, suggestsTraces } from '../names.ts';
import { groupedBy, patternOf } from '../numbering.ts';
import type { Series } from './series.ts';
import type { ContainerCache } from './containerCache.ts';
import type { OpenOptions, Source } from '../source.ts';

export interface SortedFiles {
  /** Those that look like traces, of however many series. */
  candidates: Source[];
  /** Labels, inputs, and whatever else may give the classes. */
  others: Source[];
}

interface Probe extends Series {
  dataset?: Candidate['dataset'];
  fault?: TraceError;
}

export function seriesBy(sources: Source[], pattern: (path: string) => string): Series[] {
  const groups = groupedBy(sources, ({ path }) => pattern(path));
  return Array.from(groups, ([name, members]) => ({
    name: members.length === 1 ? (members[0]?.path ?? name) : name,
    sources: members,
  }));
}

/** Filters, unless that would leave nothing. */
function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  const kept = items.filter(test);
  return kept.length > 0 ? kept : items;
}

const sizeOf = ({ sources }: Series): number => sources.reduce((sum, { size }) => sum + size, 0);

async function probe(
  series: Series,
  openOptions: OpenOptions,
  cache: ContainerCache,
): Promise<Probe> {
  const [first] = series.sources;
  if (!first) return series;
  try {
    return await cache.use(first, openOptions, (container) => ({
      ...series,
      dataset: likelyDatasets(container.datasets)[0],
    }));
  } catch (fault) {
    if (fault instanceof TraceError) return { ...series, fault };
    throw fault;
  }
}

async function holdsLabels({ name, sources }: Series, cache: ContainerCache): Promise<boolean> {
  return !(await probe({ name, sources }, { purpose: 'labels', transpose: false }, cache)).fault;
}

async function seriesOfTraces(
  all: Series[],
  spec: CaptureSpec,
  cache: ContainerCache,
): Promise<Series[]> {
  if (all.length === 1) return all;
  if (spec.raw) {
    const binary = preferring(all, ({ name }) => !/\.(txt|csv|tsv|npy|npz)$/i.test(name));
    const largest = binary.reduce((most, series) => Math.max(most, sizeOf(series)), 0);
    // Jlsca keeps each trace's inputs in a smaller file, which it calls data.
    const isData = (series: Series): boolean =>
      suggestsData(series.name) && sizeOf(series) < largest / 2;
    return preferring(binary, (series) => !suggestsCompanion(series.name) && !isData(series));
  }
  const probes: Probe[] = [];
  for (const series of all) probes.push(await probe(series, openOptionsOf(spec), cache));
  const traces = likelyTraces(
    probes.flatMap(({ dataset, ...series }) =>
      dataset ? [{ ...series, dataset, files: series.sources.length }] : [],
    ),
  );
  // An unreadable file is skipped only if it clearly holds no traces.
  const smallest = traces.reduce((least, series) => Math.min(least, sizeOf(series)), Infinity);
  const onlyLabels = traces.every(({ name }) => suggestsCompanion(name));
  for (const failed of probes.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    if (!failed.fault || (suggestsCompanion(failed.name) && traces.length > 0)) continue;
    const isSmall = sizeOf(failed) < smallest / 2 && !suggestsTraces(failed.name);
    const isText = /\.(txt|log)$/i.test(failed.name);
    const isOther =
      failed.fault instanceof UnrecognisedFormat || isText || (await holdsLabels(failed, cache));
    if (onlyLabels || !isSmall || !isOther) throw failed.fault;
  }
  return traces.length > 0 ? traces : all;
}

export async function findTraceFiles(
  all: Source[],
  spec: CaptureSpec,
  cache: ContainerCache,
): Promise<SortedFiles> {
  const labels = spec.classes?.kind === 'labels' ? spec.classes.file.path : undefined;
  const [forced, unused] = [new Set(spec.roles?.traces), new Set(spec.roles?.unused)];
  const sources = preferring(
    preferring(all, ({ path }) => !suggestsDocument(path) || forced.has(path)),
    ({ file }) => file === undefined || file.path !== labels,
  ).filter(({ path }) => !unused.has(path));
  if (sources.length === 0) throw new TraceError('No trace files were given.');

  const labelFiles = new Set(spec.roles?.labels);
  const open = preferring(sources, ({ path }) => !labelFiles.has(path));
  const segments = open.filter(({ project }) => project !== undefined);
  const series = segments.length > 0 ? [] : seriesBy(open, patternOf);
  const likely = series.length > 0 ? await seriesOfTraces(series, spec, cache) : [];
  const chosen = new Set([...segments, ...likely.flatMap((each) => each.sources)]);
  const isTraces = (source: Source): boolean => chosen.has(source) || forced.has(source.path);
  return {
    candidates: sources.filter(isTraces),
    others: sources.filter((source) => !isTraces(source)),
  };
}
