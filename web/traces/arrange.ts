/** Joins the chosen datasets of all the files into one run of traces. */
import { counted, formatNumber } from '../ui/numbers.ts';
import { TraceError } from './bytes.ts';
import type { CaptureSpec, Layout, Part } from './capture.ts';
import type { ElementType } from './container.ts';
import { datasetNamed } from './datasets.ts';
import { Question } from './faults.ts';
import type { Shelf } from './shelf.ts';
import type { Opening, Source } from './source.ts';
import { inParallel } from './turns.ts';

const MOST_TRACES = 2_000_000_000;
const MOST_SAMPLES = 50_000_000;
/** Compressed parts can be shared among readers if none holds more than one in this many traces. */
const MANY_PARTS = 8;
const FILES_AT_ONCE = 8;
const WARNINGS_SHOWN = 5;

interface Piece extends Part {
  source: Source;
  sampleCount: number;
  type: ElementType;
  /** Whether the file leaves it open which way the traces run. */
  turnable: boolean;
  sequential: boolean;
  labelsMayOutnumber: boolean;
  warnings: string[];
}

export interface Arrangement {
  layout: Layout;
  /** One for each part. */
  sources: Source[];
  traceCount: number;
  /** How many traces there would be the other way round, if that is possible. */
  turnedCount: number | undefined;
  type: ElementType;
  labelsMayOutnumber: boolean;
  warnings: string[];
}

export function openingOf(spec: CaptureSpec): Opening {
  return { purpose: 'traces', transpose: spec.transpose ?? false, raw: spec.raw };
}

async function piecesOf(sources: Source[], spec: CaptureSpec, shelf: Shelf): Promise<Piece[]> {
  const { classes, dataset: chosen = '', transpose = false } = spec;
  const names = classes?.kind === 'datasets' ? [classes.fixed, classes.random] : [chosen];
  const pieces = new Array<Piece[]>(sources.length);
  await inParallel(sources.length, FILES_AT_ONCE, async (index) => {
    const source = sources[index];
    if (!source) return;
    pieces[index] = await shelf.use(source, openingOf(spec), (container) =>
      names.map((name) => {
        const dataset = datasetNamed(container, name, source.path, names.length === 1);
        const { rows, columns, rowsAreTraces } = dataset;
        // Among many files, a single column is one trace whatever was chosen.
        const isColumn = columns === 1 && sources.length > 2;
        const transposed = !rowsAreTraces && (transpose || isColumn);
        return {
          source,
          path: source.path,
          dataset: dataset.name,
          transposed,
          traceCount: transposed ? columns : rows,
          sampleCount: transposed ? rows : columns,
          type: dataset.type,
          turnable: !rowsAreTraces && !isColumn,
          sequential: dataset.sequential,
          bySample: transposed !== (dataset.columnMajor ?? false) && rows > 1 && columns > 1,
          labelsMayOutnumber: container.labelsMayOutnumber ?? false,
          warnings: container.warnings,
        };
      }),
    );
  });
  return pieces.flat();
}

function checkLengths(pieces: Piece[], first: Piece, canTurn: boolean): void {
  const odd = pieces.find(({ sampleCount }) => sampleCount !== first.sampleCount);
  if (!odd) return;
  const nameOf = (piece: Piece): string =>
    odd.path === first.path ? `${piece.dataset} in ${piece.path}` : piece.path;
  const text = `Traces differ in length: ${nameOf(first)} has ${counted(first.sampleCount, 'sample')} and ${nameOf(odd)} has ${formatNumber(odd.sampleCount)}.`;
  if (!canTurn || first.traceCount === 1) throw new TraceError(text);
  throw new Question(
    'orientation',
    `${text} They would agree, at ${formatNumber(first.traceCount)}, if ${first.transposed ? 'rows' : 'columns'} were the traces.`,
    first.transposed ? undefined : '--transpose',
  );
}

function warningsOf(pieces: Piece[]): string[] {
  const all = [...new Set(pieces.flatMap(({ warnings }) => warnings))];
  const more = all.length - WARNINGS_SHOWN;
  if (more <= 1) return all;
  return [...all.slice(0, WARNINGS_SHOWN), `The files gave ${formatNumber(more)} more warnings.`];
}

export async function arrange(
  sources: Source[],
  spec: CaptureSpec,
  shelf: Shelf,
): Promise<Arrangement> {
  const pieces = (await piecesOf(sources, spec, shelf)).filter(({ traceCount }) => traceCount > 0);
  const [first] = pieces;
  if (!first?.sampleCount) throw new TraceError(`${sources[0]?.path} holds 0 samples.`);
  const canTurn = pieces.every((piece) => piece.turnable && piece.traceCount === first.traceCount);
  checkLengths(pieces, first, canTurn);

  const { sampleCount } = first;
  const traceCount = pieces.reduce((sum, piece) => sum + piece.traceCount, 0);
  if (traceCount > MOST_TRACES || sampleCount > MOST_SAMPLES) {
    const text = `${first.path} gives ${counted(traceCount, 'trace')} of ${counted(sampleCount, 'sample')}; the limits are ${formatNumber(MOST_TRACES)} and ${formatNumber(MOST_SAMPLES)}.`;
    const fitsTurned = canTurn && sampleCount <= MOST_TRACES && first.traceCount <= MOST_SAMPLES;
    throw fitsTurned ? new Question('orientation', text, '--transpose') : new TraceError(text);
  }
  const warnings = warningsOf(pieces);
  const types = [...new Set(pieces.map(({ type }) => type))];
  if (types.length > 1) {
    warnings.push(`The files differ in sample type (${types.join(', ')}): check their units.`);
  }
  return {
    layout: {
      parts: pieces.map(({ path, dataset, transposed, bySample, traceCount }) => ({
        bySample,
        path,
        dataset,
        transposed,
        traceCount,
      })),
      sampleCount,
      sequential: pieces.some(
        (piece) =>
          piece.bySample || (piece.sequential && piece.traceCount > traceCount / MANY_PARTS),
      ),
    },
    sources: pieces.map(({ source }) => source),
    traceCount,
    turnedCount: canTurn ? sampleCount * pieces.length : undefined,
    type: first.type,
    labelsMayOutnumber: first.labelsMayOutnumber,
    warnings,
  };
}
