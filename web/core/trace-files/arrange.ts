/** Joins the chosen arrays of all the files into one run of traces, if they fit together. */
import { counted, formatNumber } from '../text/numbers.ts';
import { TraceError } from './bytes.ts';
import type { Answer, CaptureSpec, Layout } from './capture.ts';
import type { ElementType } from './container.ts';
import { differences, nameOf } from './differences.ts';
import { Question } from './faults.ts';
import { groupedBy } from './numbering.ts';
import { edgeName, edgeText, piecesOf } from './pieces.ts';
import type { Piece } from './pieces.ts';
import type { Shelf } from './containerCache.ts';
import type { Source } from './source.ts';

const MOST_TRACES = 2_000_000_000;
const MOST_SAMPLES = 50_000_000;
/** Compressed parts can be shared among readers if none holds more than one in this many traces. */
const MANY_PARTS = 8;
const MOST_CHANNELS = 8;
const WARNINGS_SHOWN = 5;

const ROWS: Answer = { label: 'Each row is a trace', choices: { transpose: false } };
const COLUMNS: Answer = { label: 'Each column is a trace', choices: { transpose: true } };
const EITHER_WAY = {
  options: '--no-transpose if rows are traces, or --transpose if columns are',
  answers: [ROWS, COLUMNS],
};

export interface Arrangement {
  layout: Layout;
  /** One for each part. */
  pieces: Piece[];
  traceCount: number;
  /** How many traces there would be the other way round, if that is possible. */
  turnedCount: number | undefined;
  /** A doubt about which way the traces run, which only a label for each of them can settle. */
  unsettled: Question | undefined;
  type: ElementType;
  labelsMayOutnumber: boolean;
  warnings: string[];
}

function checkLengths(pieces: Piece[], first: Piece, canTurn: boolean): void {
  const odd = pieces.find(({ sampleCount }) => sampleCount !== first.sampleCount);
  if (!odd) return;
  const text = `Traces differ in length: ${nameOf(first, odd)} has ${counted(first.sampleCount, 'sample')} and ${nameOf(odd, first)} has ${formatNumber(odd.sampleCount)}.`;
  if (!canTurn || first.traceCount === 1) throw new Question('files', text, { culprit: odd.path });
  throw new Question(
    'orientation',
    `${text} They would agree, at ${formatNumber(first.traceCount)}, if ${first.transposed ? 'rows' : 'columns'} were the traces.`,
    first.transposed ? { answers: [ROWS] } : { options: '--transpose', answers: [COLUMNS] },
  );
}

/** Many files of a few long lines are usually one capture each, with a line for each channel. */
function channelQuestion(pieces: Piece[], first: Piece): Question | undefined {
  const isTall = first.sampleCount < first.traceCount;
  const sidesOf = ({ traceCount, sampleCount }: Piece): [number, number] =>
    isTall ? [sampleCount, traceCount] : [traceCount, sampleCount];
  const [few, many] = sidesOf(first);
  const isNarrow = (piece: Piece): boolean => sidesOf(piece)[0] === few && piece.turnable;
  if (pieces.length < 3 || few < 2 || few > MOST_CHANNELS || many <= 2 * few) return undefined;
  if (!pieces.every(isNarrow)) return undefined;
  const line = isTall ? 'column' : 'row';
  const { start } = first.crop[`${line}s`];
  const answers = Array.from({ length: few }, (_, at): Answer => {
    const channel = start + at + 1;
    return { label: `Each file is one trace, in ${line} ${channel}`, choices: { channel } };
  });
  return new Question(
    'orientation',
    `Each of the ${counted(pieces.length, 'file')} has ${counted(few, line)} of ${counted(many, 'value')}${start > 0 ? ` after its ${line} of times` : ''}. These may be the channels, or the time and the values, of one trace.`,
    {
      options: `--channel N to take ${line} N (from 1) as the trace, ${EITHER_WAY.options}`,
      answers: [...answers, ROWS, COLUMNS],
    },
  );
}

function timeQuestion(first: Piece): Question | undefined {
  const time = first.edges.find(
    ({ axis, kind, values }) =>
      axis === 'columns' && kind === 'steps' && !values.every(Number.isInteger),
  );
  if (!time || !first.turnable) return undefined;
  const text = `In ${first.path}, ${edgeName(time)} looks like a time, so each other column may be a trace.`;
  return new Question('orientation', text, EITHER_WAY);
}

function warningsOf(pieces: Piece[]): string[] {
  const indices = pieces.flatMap(({ path, indices }) => indices.map((edge) => ({ path, edge })));
  const leftOut = [...groupedBy(indices, ({ edge }) => edge.name).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ path, edge }) => {
      const others = alike.length > 1 ? ` and ${counted(alike.length - 1, 'other file')}` : '';
      return `In ${path}${others}, the samples are read without ${edgeText(edge)}, as an index or a time.`;
    }),
  );
  const all = [...new Set([...leftOut, ...pieces.flatMap(({ warnings }) => warnings)])];
  const more = all.length - WARNINGS_SHOWN;
  if (more <= 1) return all;
  return [...all.slice(0, WARNINGS_SHOWN), `The files gave ${formatNumber(more)} more warnings.`];
}

export async function arrange(
  sources: Source[],
  spec: CaptureSpec,
  shelf: Shelf,
  classEdge: string | undefined,
): Promise<Arrangement> {
  const all = await piecesOf(sources, spec, shelf, classEdge);
  const pieces = all.filter(({ traceCount }) => traceCount > 0);
  const [first] = pieces;
  if (!first?.sampleCount) throw new TraceError(`${sources[0]?.path} holds 0 samples.`);
  const canTurn = pieces.every((piece) => piece.turnable && piece.traceCount === first.traceCount);
  checkLengths(pieces, first, canTurn);
  const mixed = differences(pieces, first, spec);

  const { sampleCount } = first;
  if (
    sampleCount <= 2 &&
    pieces.length === 1 &&
    first.indices.some(({ kind }) => kind === 'ordered')
  ) {
    throw new TraceError(
      `Without its index, ${first.path} has ${counted(sampleCount, 'sample')} in each row. If it is in long form, with a row for each sample, save it with a row for each trace.`,
    );
  }
  const traceCount = pieces.reduce((sum, piece) => sum + piece.traceCount, 0);
  if (traceCount > MOST_TRACES || sampleCount > MOST_SAMPLES) {
    const text = `${first.path} gives ${counted(traceCount, 'trace')} of ${counted(sampleCount, 'sample')}; the limits are ${formatNumber(MOST_TRACES)} and ${formatNumber(MOST_SAMPLES)}.`;
    const fitsTurned = canTurn && sampleCount <= MOST_TRACES && first.traceCount <= MOST_SAMPLES;
    if (!fitsTurned) throw new TraceError(text);
    throw new Question('orientation', text, { options: '--transpose', answers: [COLUMNS] });
  }
  const isOpen = spec.transpose === undefined && !first.hasFieldColumns;
  if (isOpen && canTurn && sampleCount === first.traceCount && sampleCount > 1) {
    const text = `${first.path} is square, with ${counted(sampleCount, 'row')} and as many columns, so nothing says which are the traces.`;
    throw new Question('orientation', text, EITHER_WAY);
  }
  return {
    layout: {
      parts: pieces.map(({ path, dataset, size, crop, transposed, bySample, traceCount }) => ({
        path,
        dataset,
        size,
        crop,
        transposed,
        bySample,
        traceCount,
      })),
      sampleCount,
      sequential: pieces.some(
        (piece) =>
          piece.bySample || (piece.sequential && piece.traceCount > traceCount / MANY_PARTS),
      ),
    },
    pieces,
    traceCount,
    turnedCount: canTurn ? sampleCount * pieces.length : undefined,
    unsettled: isOpen ? (channelQuestion(pieces, first) ?? timeQuestion(first)) : undefined,
    type: first.type,
    labelsMayOutnumber: first.labelsMayOutnumber,
    warnings: [...warningsOf(pieces), ...mixed],
  };
}
