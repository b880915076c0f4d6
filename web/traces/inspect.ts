/** Finds out what the user's files hold: which are traces, which way round, and in which class. */
import { formatNumber } from '../ui/numbers.ts';
import { arrange, openingOf } from './arrange.ts';
import type { Arrangement } from './arrange.ts';
import { rowsOf } from './blocks.ts';
import { TraceError } from './bytes.ts';
import { PREVIEW_SAMPLES } from './capture.ts';
import type { CaptureSpec, Inspection } from './capture.ts';
import { channelsOf, chosenChannel } from './channels.ts';
import { findClasses } from './classes/index.ts';
import { withDatasets } from './datasets.ts';
import { Question } from './faults.ts';
import { traceReader } from './reader.ts';
import { Shelf } from './shelf.ts';
import type { Source } from './source.ts';
import { survey } from './survey.ts';

const PREVIEW_TRACES = 5;
/** Where traces lie across the file, a preview stops after this many jumps or values passed. */
const CROSSWISE_PREVIEW = { jumps: 5000, values: 100_000_000 };

export interface Findings {
  inspection: Inspection;
  question: Question | undefined;
}

interface Work {
  found: Inspection;
  shelf: Shelf;
  withPreview: boolean;
}

async function preview(traces: Arrangement, { found, shelf }: Work): Promise<Float64Array[]> {
  const { layout, sources, traceCount } = traces;
  const reader = traceReader(layout, (part) => {
    const source = sources[layout.parts.indexOf(part)];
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

/** Notes the datasets on offer and the one chosen, and gives the files that hold it. */
async function chooseDataset(sources: Source[], { found, shelf }: Work): Promise<Source[]> {
  const [first] = sources;
  if (!first) throw new TraceError('No trace files were given.');
  const channels = channelsOf(sources);
  return shelf.use(first, openingOf(found.spec), (container) => {
    const shapes = container.datasets.map(({ name, rows, columns, type }) => ({
      name,
      rows,
      columns,
      type,
    }));
    found.format = container.format;
    found.datasets = shapes;
    const [only] = shapes;
    if (channels.size > 0 && only && shapes.length === 1) {
      found.datasets = Array.from(channels, ([name, files]) => ({
        ...only,
        name,
        rows: only.rows * files.length,
      }));
      return chosenChannel(channels, found.spec.dataset);
    }
    found.spec = withDatasets(found.spec, container, first.path);
    return sources;
  });
}

async function investigate(work: Work, turnedByDetection: boolean): Promise<void> {
  const { found, shelf } = work;
  const given = found.spec;
  const { traces: files, others } = await survey(given, shelf);
  found.labelFiles = [
    ...(given.classes?.kind === 'labels' ? [given.classes.file] : []),
    ...others.flatMap(({ sources }) => (sources.length === 1 && sources[0].file) || []),
  ];
  const traces = await arrange(await chooseDataset(files, work), found.spec, shelf);
  const { layout, traceCount, type } = traces;
  const { sampleCount } = layout;
  found.spec = { ...found.spec, transpose: given.transpose ?? false };
  found.shape = { traceCount, sampleCount, type };
  if (work.withPreview) found.preview = await preview(traces, work);

  const classes = await findClasses({ spec: found.spec, traces, shelf }, others, found);
  const warnings = [...traces.warnings, ...classes.warnings];
  if (turnedByDetection) {
    warnings.push('Columns are read as traces, because there is one label for each column.');
  } else if (given.transpose === undefined && traces.turnedCount === traceCount) {
    warnings.push(
      `The array is square (${formatNumber(traceCount)} each way); rows are read as traces.`,
    );
  }
  found.capture = {
    ...classes,
    spec: { ...found.spec, layout },
    traceCount,
    sampleCount,
    manifest: {
      files: layout.parts.map(({ path, traceCount: count }, at) => ({
        path,
        size: traces.sources[at]?.size ?? 0,
        role: 'traces',
        count,
      })),
    },
    warnings,
    doubts: [],
  };
}

async function attempt(
  spec: CaptureSpec,
  work: Omit<Work, 'found'>,
  turnedByDetection = false,
): Promise<Findings> {
  const found: Inspection = {
    spec: { ...spec, layout: undefined },
    format: undefined,
    datasets: [],
    fields: [],
    labelFiles: [],
    shape: undefined,
    preview: [],
    capture: undefined,
    question: undefined,
  };
  try {
    await investigate({ ...work, found }, turnedByDetection);
    return { inspection: found, question: undefined };
  } catch (question) {
    if (!(question instanceof Question)) throw question;
    found.question = { about: question.about, text: question.message };
    return { inspection: found, question };
  }
}

export async function examine(
  spec: CaptureSpec,
  withPreview: boolean,
  signal?: AbortSignal,
): Promise<Findings> {
  const work = { shelf: new Shelf(signal), withPreview };
  try {
    const findings = await attempt(spec, work);
    // A shape means that the traces fit together, so it is the labels that point the other way.
    const labelsFitColumns =
      findings.question?.about === 'orientation' && findings.inspection.shape;
    if (spec.transpose !== undefined || !labelsFitColumns) return findings;
    return await attempt({ ...spec, transpose: true }, work, true);
  } finally {
    await work.shelf.close();
  }
}
