/** The fields, in the trace files and beside them, that could be each trace's inputs. */
import { TraceError } from '../bytes.ts';
import type { Capture } from '../capture.ts';
import { ownCandidates, seriesCandidates, sidecarSeries } from '../classes/candidates.ts';
import type { LabelCandidate } from '../classes/candidates.ts';
import { classContextOf } from '../classes/context.ts';
import type { ClassContext } from '../classes/context.ts';
import { arrange } from '../inspection/arrange.ts';
import type { ContainerCache } from '../inspection/containerCache.ts';
import { seriesBy } from '../inspection/findTraceFiles.ts';
import { listSources } from '../inspection/listSources.ts';
import type { Series } from '../inspection/series.ts';
import { suggestsDocument } from '../names.ts';
import { patternOf } from '../numbering.ts';
import { naturalOrder } from '../paths.ts';
import type { InputPart, InputsChoice } from './inputs.ts';

export interface Search {
  context: ClassContext;
  /** The files that the user added for the inputs, in the order given. */
  added: Series[];
  /** Those, and the capture's other files. */
  beside: Series[];
}

export async function searchOf(
  capture: Capture,
  { files = [], byPosition }: InputsChoice,
  cache: ContainerCache,
): Promise<Search> {
  const spec = { ...capture.spec, ...(byPosition && { pairBy: 'position' as const }) };
  const own = new Map((await listSources(spec.files)).map((source) => [source.path, source]));
  const tracePaths = new Set(spec.layout?.parts.map(({ path }) => path));
  const classField = spec.classes?.kind === 'field' ? spec.classes.name : undefined;
  const traceSources = [...tracePaths].flatMap((path) => own.get(path) ?? []);
  const traces = await arrange(traceSources, spec, cache, classField);
  const context = classContextOf({ spec, traces, contrasts: [], cache });

  const sources = files.length > 0 ? await listSources(files) : [];
  for (const { path, size } of sources) {
    if (tracePaths.has(path) && own.get(path)?.size !== size)
      throw new TraceError(`A trace file is also called ${path}. Rename the file of inputs.`);
    own.delete(path);
  }
  // A shell expands `--inputs pt_*.npy` so that all but the first arrive as ordinary files.
  const patterns = new Set(tracePaths.size > 1 ? sources.map(({ path }) => patternOf(path)) : []);
  for (const source of own.values()) {
    if (tracePaths.has(source.path) || !patterns.has(patternOf(source.path))) continue;
    sources.push(source);
    own.delete(source.path);
  }
  sources.sort((a, b) => naturalOrder(a.path, b.path));
  const order = new Map(files.map(({ path }, at) => [path, at]));
  const placeOf = (series: Series): number => order.get(series.sources[0]?.origins[0] ?? '') ?? 0;
  // An archive or a folder of inputs may hold notes too.
  const data = sources.filter(({ path }) => !suggestsDocument(path));
  const added = seriesBy(data.length > 0 ? data : sources, patternOf).sort(
    (a, b) => placeOf(a) - placeOf(b),
  );
  const others = [...own.values()].filter(
    ({ path }) => !tracePaths.has(path) && !suggestsDocument(path),
  );
  return { context, added, beside: [...added, ...sidecarSeries(context, others)] };
}

/** The fields of a series of files, or else of the trace files. */
export async function candidatesIn(
  { context }: Search,
  series: Series | undefined,
  only?: string,
): Promise<LabelCandidate[]> {
  // A first column that counts, as a counter's lowest byte does, is one of the inputs.
  const found = series
    ? await seriesCandidates({ ...context, keepsIndex: true }, series, only)
    : await ownCandidates(context, only);
  const tracesOf = (path: string): string[] =>
    context.traces.parts.flatMap((part) => (part.path === path ? part.dataset : []));
  const datasets = tracesOf(series?.sources[0]?.path ?? '');
  return found.filter(({ field }) => !datasets.includes(field.name));
}

export const partOf = ({ sidecar, field }: LabelCandidate): InputPart => ({
  file: sidecar?.name,
  field: field.name,
});
