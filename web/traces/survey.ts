/** Sorts the user's files into traces and the rest, opening only the first of each numbered series. */
import { TraceError } from './bytes.ts';
import type { CaptureSpec } from './capture.ts';
import { Unrecognised } from './faults.ts';
import { likelyDatasets, likelyTraces } from './likeness.ts';
import type { Candidate } from './likeness.ts';
import { namesCompanion, namesData, namesDocument, namesTraces, patternOf } from './names.ts';
import type { Shelf } from './shelf.ts';
import type { Source } from './source.ts';
import { listSources } from './sources.ts';

export interface Series {
  /** The file's path, or the pattern of several. */
  name: string;
  sources: [Source, ...Source[]];
}

export interface Survey {
  traces: Source[];
  /** Labels, inputs, and whatever else is not traces. */
  others: Series[];
}

interface Probe extends Series {
  dataset?: Candidate['dataset'];
  fault?: TraceError;
}

function seriesOf(sources: Source[]): Series[] {
  const byPattern = new Map<string, Series>();
  for (const source of sources) {
    const pattern = patternOf(source.path);
    const series = byPattern.get(pattern);
    if (series) {
      series.name = pattern;
      series.sources.push(source);
    } else {
      byPattern.set(pattern, { name: source.path, sources: [source] });
    }
  }
  return [...byPattern.values()];
}

/** Filters, unless that would leave nothing. */
function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  const kept = items.filter(test);
  return kept.length > 0 ? kept : items;
}

const sizeOf = ({ sources }: Series): number => sources.reduce((sum, { size }) => sum + size, 0);

async function probe(series: Series, transpose: boolean, shelf: Shelf): Promise<Probe> {
  try {
    return await shelf.use(series.sources[0], { purpose: 'traces', transpose }, (container) => ({
      ...series,
      dataset: likelyDatasets(container.datasets)[0],
    }));
  } catch (fault) {
    if (fault instanceof TraceError) return { ...series, fault };
    throw fault;
  }
}

async function seriesOfTraces(all: Series[], spec: CaptureSpec, shelf: Shelf): Promise<Series[]> {
  if (all.length === 1) return all;
  if (spec.raw) {
    const binary = preferring(all, ({ name }) => !/\.(txt|csv|tsv|npy|npz)$/i.test(name));
    const largest = binary.reduce((most, series) => Math.max(most, sizeOf(series)), 0);
    // Jlsca keeps each trace's inputs in a smaller file, which it calls data.
    const isData = (series: Series): boolean =>
      namesData(series.name) && sizeOf(series) < largest / 2;
    return preferring(binary, (series) => !namesCompanion(series.name) && !isData(series));
  }
  const probes: Probe[] = [];
  for (const series of all) probes.push(await probe(series, spec.transpose ?? false, shelf));
  const traces = likelyTraces(
    probes.flatMap(({ dataset, ...series }) =>
      dataset ? [{ ...series, dataset, files: series.sources.length }] : [],
    ),
  );
  // A file that cannot be read is passed over only if it is plainly not traces.
  const smallest = traces.reduce((least, series) => Math.min(least, sizeOf(series)), Infinity);
  const onlyLabels = traces.every(({ name }) => namesCompanion(name));
  for (const failed of probes.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    if (!failed.fault || (namesCompanion(failed.name) && traces.length > 0)) continue;
    const isSmall = sizeOf(failed) < smallest / 2 && !namesTraces(failed.name);
    const isText = /\.(txt|log)$/i.test(failed.name);
    if (onlyLabels || !isSmall || !(failed.fault instanceof Unrecognised || isText))
      return [failed];
  }
  return traces.length > 0 ? traces : all;
}

export async function survey(spec: CaptureSpec, shelf: Shelf): Promise<Survey> {
  const labels = spec.classes?.kind === 'labels' ? spec.classes.file.path : undefined;
  const listed = await listSources(spec.files);
  const sources = preferring(
    preferring(listed, ({ path }) => !namesDocument(path)),
    ({ file }) => file === undefined || file.path !== labels,
  );
  if (sources.length === 0) throw new TraceError('No trace files were given.');
  const segments = sources.filter(({ project }) => project !== undefined);
  const series = seriesOf(sources.filter(({ project }) => project === undefined));
  if (segments.length > 0) return { traces: segments, others: series };

  const chosen = new Set((await seriesOfTraces(series, spec, shelf)).flatMap((s) => s.sources));
  return {
    traces: sources.filter((source) => chosen.has(source)),
    others: series.filter((each) => !chosen.has(each.sources[0])),
  };
}
