/**
 * Finds out which of the user's files are traces, whether rows or columns are, and their classes.
 */
import { arrange } from './arrange.ts';
import type { Arrangement } from './arrange.ts';
import { rowsOf } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import { PREVIEW_SAMPLES } from '../capture.ts';
import type { CaptureSpec, Inspection, Part } from '../capture.ts';
import { oppositeOf } from '../classes/nameMatch.ts';
import type { NameContrast } from '../classes/nameMatch.ts';
import { findClasses } from '../classes/index.ts';
import type { Classes } from '../classes/index.ts';
import { classContextOf } from '../classes/context.ts';
import type { ClassContext } from '../classes/context.ts';
import { withDatasets } from './datasets.ts';
import { manifestOf } from './buildManifest.ts';
import type { Progress } from './buildManifest.ts';
import { asQuestion, Question } from '../errors.ts';
import { commonRate } from '../formats/sampleRate.ts';
import { likelyDatasets } from './likelyTraces.ts';
import { listed } from '../messages.ts';
import { patternOf } from '../numbering.ts';
import { openOptionsOf } from './parts.ts';
import { traceReader } from '../reading/reader.ts';
import { chooseSeries } from './series.ts';
import { ContainerCache } from './containerCache.ts';
import type { Source } from '../source.ts';
import { listSources } from './listSources.ts';
import { seriesBy, findTraceFiles } from './findTraceFiles.ts';

const PREVIEW_TRACES = 5;
/** In a file stored sample by sample, a preview stops after this many seeks or skipped values. */
const SAMPLE_MAJOR_PREVIEW = { seeks: 5000, values: 100_000_000 };

export interface Findings {
  inspection: Inspection;
  question: Question | undefined;
}

interface InspectionState {
  found: Inspection;
  progress: Progress;
  cache: ContainerCache;
  withPreview: boolean;
}

async function preview(
  traces: Arrangement,
  { found, cache }: InspectionState,
): Promise<Float64Array[]> {
  const { layout, parts, traceCount } = traces;
  function sourceOf(part: Part): Source {
    const source = parts[layout.parts.indexOf(part)]?.source;
    if (!source) throw new Error(`No source for ${part.path}`);
    return source;
  }
  const reader = traceReader(layout, sourceOf, (source) =>
    cache.open(source, openOptionsOf(found.spec)),
  );
  const [firstPart] = layout.parts;
  const affordable = firstPart?.bySample
    ? Math.max(
        SAMPLE_MAJOR_PREVIEW.seeks,
        Math.ceil(SAMPLE_MAJOR_PREVIEW.values / firstPart.traceCount),
      )
    : Infinity;
  const samples = { start: 0, end: Math.min(layout.sampleCount, PREVIEW_SAMPLES, affordable) };
  const rows: Float64Array[] = [];
  try {
    const first = { start: 0, end: Math.min(traceCount, PREVIEW_TRACES) };
    for await (const block of reader.read(first, samples)) rows.push(...rowsOf(block));
  } finally {
    await reader.close();
  }
  return rows;
}

/**
 * Records the file's datasets and the chosen one, and returns its name against each alternative.
 */
async function chooseDataset(
  [first]: Source[],
  { found, cache }: InspectionState,
  warnings: string[],
): Promise<NameContrast[]> {
  const isGiven = found.spec.dataset !== undefined;
  if (!first) throw new TraceError('No trace files were given.');
  return cache.use(first, openOptionsOf(found.spec), (container) => {
    found.format = container.format;
    found.datasets = container.datasets.map(({ name, rows, columns, type }) => ({
      name,
      rows,
      columns,
      type,
    }));
    found.spec = withDatasets(found.spec, container, first.path);
    const { dataset } = found.spec;
    if (dataset === undefined) return [];
    const rivals = likelyDatasets(container.datasets).filter(({ name }) => name !== dataset);
    const chosen = container.datasets.find(({ name }) => name === dataset);
    const alike = rivals.filter(
      ({ rows, columns }) => rows === chosen?.rows && columns === chosen.columns,
    );
    if (alike.length > 0 && !isGiven) {
      const names = listed(alike.map(({ name }) => name));
      warnings.push(
        `Only ${dataset} is tested. ${first.path} also has ${names}, of the same shape.`,
      );
    }
    return rivals.map(({ name }) => ({ own: [dataset], rival: name }));
  });
}

async function arrangeAndPreview(
  files: Source[],
  state: InspectionState,
  classEdge?: string,
): Promise<Arrangement> {
  const { found, progress, cache } = state;
  const traces = (progress.traces = await arrange(files, found.spec, cache, classEdge));
  const { layout, traceCount, type } = traces;
  found.shape = { traceCount, sampleCount: layout.sampleCount, type };
  found.sampleRate = commonRate(traces.parts.map(({ sampleRate }) => sampleRate));
  if (state.withPreview) found.preview = await preview(traces, state);
  return traces;
}

/**
 * Finds the classes. A doubtful orientation is still asked about unless there is a label for each
 * trace, which confirms it.
 */
async function classesIfOriented(
  context: ClassContext,
  others: Source[],
  { found, progress }: InspectionState,
): Promise<Classes> {
  const { orientationQuestion } = context.traces;
  const classes = await findClasses(context, others, found, progress).catch((error: unknown) => {
    const isOpen =
      error instanceof Question && error.about !== 'pairing' && !error.remedies.inferred;
    throw orientationQuestion && isOpen ? orientationQuestion : error;
  });
  const isByFile = progress.labelCandidate?.key?.by === 'name';
  if (orientationQuestion && (!progress.labelCandidate || isByFile)) throw orientationQuestion;
  return classes;
}

async function runSteps(state: InspectionState): Promise<void> {
  const { found, progress, cache } = state;
  const given = found.spec;
  progress.sources = await listSources(given.files);
  const { candidates, others } = await findTraceFiles(progress.sources, given, cache);
  progress.candidates = candidates;
  found.labelFiles = [
    ...(given.classes?.kind === 'labels' ? [given.classes.file] : []),
    ...seriesBy(others, patternOf).flatMap(
      ({ sources }) => (sources.length === 1 && sources[0]?.file) || [],
    ),
  ];
  const { spec, traces: files, names } = chooseSeries(candidates, given);
  [found.spec, progress.chosen] = [spec, files];
  const warnings: string[] = [];
  const contrasts = [
    ...(spec.join || spec.roles?.traces ? [] : oppositeOf(files[0]?.path ?? '')),
    ...names.rivals.map((rival) => ({ own: names.chosen, rival })),
    ...(await chooseDataset(files, state, warnings)),
  ];

  const classField = given.classes?.kind === 'field' ? given.classes.name : undefined;
  let traces = await arrangeAndPreview(files, state, classField);
  const context = classContextOf({ spec: found.spec, traces, contrasts, cache });
  const { copy, ...classes } = await classesIfOriented(context, others, state);
  if (copy !== undefined) traces = await arrangeAndPreview(files, state, copy);
  const { layout, traceCount } = traces;
  found.spec = { ...found.spec, transpose: given.transpose ?? false };
  found.capture = {
    ...classes,
    spec: { ...found.spec, layout },
    traceCount,
    sampleCount: layout.sampleCount,
    sampleRate: found.sampleRate,
    manifest: found.manifest,
    warnings: [...warnings, ...traces.warnings, ...classes.warnings],
  };
}

async function inspectOnce(
  spec: CaptureSpec,
  cache: ContainerCache,
  withPreview: boolean,
): Promise<Findings> {
  const found: Inspection = {
    spec: { ...spec, layout: undefined },
    manifest: { files: [] },
    format: undefined,
    datasets: [],
    fields: [],
    labelFiles: [],
    shape: undefined,
    preview: [],
    capture: undefined,
    question: undefined,
  };
  const progress: Progress = {};
  let question: Question | undefined;
  try {
    await runSteps({ found, progress, cache, withPreview });
  } catch (fault) {
    if (!(fault instanceof TraceError)) throw fault;
    question =
      fault instanceof Question
        ? fault
        : asQuestion(fault, progress.sources ?? spec.files, 'files');
    const { about, message: text, remedies } = question;
    found.question = { about, text, answers: remedies.answers ?? [] };
  }
  // The capture holds this same manifest.
  Object.assign(found.manifest, manifestOf(progress, found, question?.remedies.culprit));
  return { inspection: found, question };
}

export async function runInspection(
  spec: CaptureSpec,
  withPreview: boolean,
  signal?: AbortSignal,
): Promise<Findings> {
  const cache = new ContainerCache(signal);
  const assumed: string[] = [];
  try {
    for (let choices = spec; ;) {
      const findings = await inspectOnce(choices, cache, withPreview);
      // Each inferred answer fills in a choice that was open, so the loop ends.
      const inferred = findings.question?.remedies.inferred;
      findings.inspection.capture?.warnings.push(...assumed);
      if (!inferred) return findings;
      choices = { ...choices, ...inferred.choices };
      assumed.push(inferred.warning);
    }
  } finally {
    await cache.close();
  }
}
