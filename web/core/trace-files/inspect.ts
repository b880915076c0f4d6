/** Finds out what the user's files hold: which are traces, which way round, and in which class. */
import { arrange } from './arrange.ts';
import type { Arrangement } from './arrange.ts';
import { rowsOf } from './blocks.ts';
import { TraceError } from './bytes.ts';
import { PREVIEW_SAMPLES } from './capture.ts';
import type { CaptureSpec, Inspection } from './capture.ts';
import { oppositeOf } from './classes/affinity.ts';
import type { Contrast } from './classes/affinity.ts';
import { findClasses } from './classes/index.ts';
import type { Classes } from './classes/index.ts';
import { settingOf } from './classes/setting.ts';
import type { Setting } from './classes/setting.ts';
import { withDatasets } from './datasets.ts';
import { manifestOf } from './describe.ts';
import type { Progress } from './describe.ts';
import { blamed, Question } from './faults.ts';
import { likelyDatasets } from './likeness.ts';
import { listed } from './messages.ts';
import { patternOf } from './numbering.ts';
import { openingOf } from './pieces.ts';
import { traceReader } from './reader.ts';
import { chooseSeries } from './series.ts';
import { Shelf } from './containerCache.ts';
import type { Source } from './source.ts';
import { listSources } from './sources.ts';
import { seriesBy, survey } from './survey.ts';

const PREVIEW_TRACES = 5;
/** Where traces lie across the file, a preview stops after this many jumps or values passed. */
const CROSSWISE_PREVIEW = { jumps: 5000, values: 100_000_000 };

export interface Findings {
  inspection: Inspection;
  question: Question | undefined;
}

interface Work {
  found: Inspection;
  progress: Progress;
  shelf: Shelf;
  withPreview: boolean;
}

async function preview(traces: Arrangement, { found, shelf }: Work): Promise<Float64Array[]> {
  const { layout, pieces, traceCount } = traces;
  const reader = traceReader(layout, (part) => {
    const source = pieces[layout.parts.indexOf(part)]?.source;
    if (!source) throw new Error(`No source for ${part.path}`);
    return shelf.take(source, openingOf(found.spec));
  });
  const [opening] = layout.parts;
  const affordable = opening?.bySample
    ? Math.max(CROSSWISE_PREVIEW.jumps, Math.ceil(CROSSWISE_PREVIEW.values / opening.traceCount))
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

/** Notes the datasets on offer and the one chosen, and gives its name against the others'. */
async function chooseDataset(
  [first]: Source[],
  { found, shelf }: Work,
  warnings: string[],
): Promise<Contrast[]> {
  const isGiven = found.spec.dataset !== undefined;
  if (!first) throw new TraceError('No trace files were given.');
  return shelf.use(first, openingOf(found.spec), (container) => {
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

async function arranged(files: Source[], work: Work, classEdge?: string): Promise<Arrangement> {
  const { found, progress, shelf } = work;
  const traces = (progress.traces = await arrange(files, found.spec, shelf, classEdge));
  const { layout, traceCount, type } = traces;
  found.shape = { traceCount, sampleCount: layout.sampleCount, type };
  if (work.withPreview) found.preview = await preview(traces, work);
  return traces;
}

/** Only a label for each trace shows that the traces were read the right way round. */
async function settledClasses(
  setting: Setting,
  others: Source[],
  { found, progress }: Work,
): Promise<Classes> {
  const { unsettled } = setting.traces;
  const classes = await findClasses(setting, others, found, progress).catch((error: unknown) => {
    const isOpen =
      error instanceof Question && error.about !== 'pairing' && !error.remedies.evident;
    throw unsettled && isOpen ? unsettled : error;
  });
  const isByFile = progress.offer?.key?.by === 'name';
  if (unsettled && (!progress.offer || isByFile)) throw unsettled;
  return classes;
}

async function investigate(work: Work): Promise<void> {
  const { found, progress, shelf } = work;
  const given = found.spec;
  progress.sources = await listSources(given.files);
  const { candidates, others } = await survey(progress.sources, given, shelf);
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
    ...(await chooseDataset(files, work, warnings)),
  ];

  const classField = given.classes?.kind === 'field' ? given.classes.name : undefined;
  let traces = await arranged(files, work, classField);
  const setting = settingOf({ spec: found.spec, traces, contrasts, shelf });
  const { copy, ...classes } = await settledClasses(setting, others, work);
  if (copy !== undefined) traces = await arranged(files, work, copy);
  const { layout, traceCount } = traces;
  found.spec = { ...found.spec, transpose: given.transpose ?? false };
  found.capture = {
    ...classes,
    spec: { ...found.spec, layout },
    traceCount,
    sampleCount: layout.sampleCount,
    manifest: found.manifest,
    warnings: [...warnings, ...traces.warnings, ...classes.warnings],
  };
}

async function attempt(spec: CaptureSpec, shelf: Shelf, withPreview: boolean): Promise<Findings> {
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
    await investigate({ found, progress, shelf, withPreview });
  } catch (fault) {
    if (!(fault instanceof TraceError)) throw fault;
    question =
      fault instanceof Question ? fault : blamed(fault, progress.sources ?? spec.files, 'files');
    const { about, message: text, remedies } = question;
    found.question = { about, text, answers: remedies.answers ?? [] };
  }
  // The capture holds this same manifest.
  Object.assign(found.manifest, manifestOf(progress, found, question?.remedies.culprit));
  return { inspection: found, question };
}

export async function examine(
  spec: CaptureSpec,
  withPreview: boolean,
  signal?: AbortSignal,
): Promise<Findings> {
  const shelf = new Shelf(signal);
  const assumed: string[] = [];
  try {
    for (let choices = spec; ;) {
      const findings = await attempt(choices, shelf, withPreview);
      // Each such answer fills in a choice that was open, so this ends.
      const evident = findings.question?.remedies.evident;
      findings.inspection.capture?.warnings.push(...assumed);
      if (!evident) return findings;
      choices = { ...choices, ...evident.choices };
      assumed.push(evident.warning);
    }
  } finally {
    await shelf.close();
  }
}
