/** Joins the chosen arrays of all the files into one sequence of traces, if their shapes agree. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Answer, CaptureSpec, Layout } from '../capture.ts';
import type { ElementType } from '../container.ts';
import { checkJoinable, nameOf } from './checkJoinable.ts';
import { Question } from '../errors.ts';
import { groupedBy } from '../numbering.ts';
import { edgeName, edgeText, inspectParts } from './parts.ts';
import type { InspectedPart } from './parts.ts';
import type { ContainerCache } from './containerCache.ts';
import type { Source } from '../source.ts';

const MAX_TRACES = 2_000_000_000;
const MAX_SAMPLES = 50_000_000;
/** Workers can share compressed parts if no part holds more than 1/MANY_PARTS of the traces. */
const MANY_PARTS = 8;
const MAX_LINES_AS_CHANNELS = 8;
const WARNINGS_SHOWN = 5;

const ROWS: Answer = { label: 'Each row is a trace', choices: { transpose: false } };
const COLUMNS: Answer = { label: 'Each column is a trace', choices: { transpose: true } };
const EITHER_WAY = {
  options: '--no-transpose if rows are traces, or --transpose if columns are',
  answers: [ROWS, COLUMNS],
};

export interface Arrangement {
  layout: Layout;
  /** The parts of `layout`, with all that the inspection found out about them. */
  parts: InspectedPart[];
  traceCount: number;
  /** How many traces there would be if the arrays were transposed, where they can be. */
  transposedCount: number | undefined;
  /** Asked unless the labels show, by their number, that rows are the traces. */
  orientationQuestion: Question | undefined;
  type: ElementType;
  labelsMayOutnumber: boolean;
  warnings: string[];
}

function checkLengths(parts: InspectedPart[], first: InspectedPart, canTranspose: boolean): void {
  const odd = parts.find(({ sampleCount }) => sampleCount !== first.sampleCount);
  if (!odd) return;
  const text = `Traces differ in length: ${nameOf(first, odd)} has ${counted(first.sampleCount, 'sample')} and ${nameOf(odd, first)} has ${formatNumber(odd.sampleCount)}.`;
  if (!canTranspose || first.traceCount === 1)
    throw new Question('files', text, { culprit: odd.path });
  throw new Question(
    'orientation',
    `${text} They would agree, at ${formatNumber(first.traceCount)}, if ${first.transposed ? 'rows' : 'columns'} were the traces.`,
    first.transposed ? { answers: [ROWS] } : { options: '--transpose', answers: [COLUMNS] },
  );
}

/**
 * Many files that each have a few long rows or columns usually hold one multi-channel trace each.
 */
function channelQuestion(parts: InspectedPart[], first: InspectedPart): Question | undefined {
  const isTall = first.sampleCount < first.traceCount;
  const sidesOf = ({ traceCount, sampleCount }: InspectedPart): [number, number] =>
    isTall ? [sampleCount, traceCount] : [traceCount, sampleCount];
  const [few, many] = sidesOf(first);
  const isNarrow = (part: InspectedPart): boolean => sidesOf(part)[0] === few && part.canTranspose;
  if (parts.length < 3 || few < 2 || few > MAX_LINES_AS_CHANNELS || many <= 2 * few)
    return undefined;
  if (!parts.every(isNarrow)) return undefined;
  const line = isTall ? 'column' : 'row';
  const { start } = first.crop[`${line}s`];
  const answers = Array.from({ length: few }, (_, at): Answer => {
    const channel = start + at + 1;
    return { label: `Each file is one trace, in ${line} ${channel}`, choices: { channel } };
  });
  return new Question(
    'orientation',
    `Each of the ${counted(parts.length, 'file')} has ${counted(few, line)} of ${counted(many, 'value')}${start > 0 ? ` after its ${line} of times` : ''}. These may be the channels, or the time and the values, of one trace.`,
    {
      options: `--channel N to take ${line} N (from 1) as the trace, ${EITHER_WAY.options}`,
      answers: [...answers, ROWS, COLUMNS],
    },
  );
}

function timeQuestion(first: InspectedPart): Question | undefined {
  const time = first.edges.find(
    ({ axis, kind, values }) =>
      axis === 'columns' && kind === 'steps' && !values.every(Number.isInteger),
  );
  if (!time || !first.canTranspose) return undefined;
  const text = `In ${first.path}, ${edgeName(time)} looks like a time, so each other column may be a trace.`;
  return new Question('orientation', text, EITHER_WAY);
}

function warningsOf(parts: InspectedPart[]): string[] {
  const indices = parts.flatMap(({ path, indices }) => indices.map((edge) => ({ path, edge })));
  const leftOut = [...groupedBy(indices, ({ edge }) => edge.name).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ path, edge }) => {
      const others = alike.length > 1 ? ` and ${counted(alike.length - 1, 'other file')}` : '';
      return `In ${path}${others}, the samples are read without ${edgeText(edge)}, as an index or a time.`;
    }),
  );
  const all = [...new Set([...leftOut, ...parts.flatMap(({ warnings }) => warnings)])];
  const more = all.length - WARNINGS_SHOWN;
  if (more <= 1) return all;
  return [...all.slice(0, WARNINGS_SHOWN), `The files gave ${formatNumber(more)} more warnings.`];
}

export async function arrange(
  sources: Source[],
  spec: CaptureSpec,
  cache: ContainerCache,
  classEdge: string | undefined,
): Promise<Arrangement> {
  const all = await inspectParts(sources, spec, cache, classEdge);
  const parts = all.filter(({ traceCount }) => traceCount > 0);
  const [first] = parts;
  if (!first?.sampleCount) throw new TraceError(`${sources[0]?.path} holds 0 samples.`);
  const canTranspose = parts.every(
    (part) => part.canTranspose && part.traceCount === first.traceCount,
  );
  checkLengths(parts, first, canTranspose);
  const mixed = checkJoinable(parts, first, spec);

  const { sampleCount } = first;
  if (
    sampleCount <= 2 &&
    parts.length === 1 &&
    first.indices.some(({ kind }) => kind === 'ordered')
  ) {
    throw new TraceError(
      `Without its index, ${first.path} has ${counted(sampleCount, 'sample')} in each row. If it is in long form, with a row for each sample, save it with a row for each trace.`,
    );
  }
  const traceCount = parts.reduce((sum, part) => sum + part.traceCount, 0);
  if (traceCount > MAX_TRACES || sampleCount > MAX_SAMPLES) {
    const text = `${first.path} gives ${counted(traceCount, 'trace')} of ${counted(sampleCount, 'sample')}; the limits are ${formatNumber(MAX_TRACES)} and ${formatNumber(MAX_SAMPLES)}.`;
    const fitsTransposed =
      canTranspose && sampleCount <= MAX_TRACES && first.traceCount <= MAX_SAMPLES;
    if (!fitsTransposed) throw new TraceError(text);
    throw new Question('orientation', text, { options: '--transpose', answers: [COLUMNS] });
  }
  const isOpen = spec.transpose === undefined && !first.hasFieldColumns;
  if (isOpen && canTranspose && sampleCount === first.traceCount && sampleCount > 1) {
    const text = `${first.path} is square, with ${counted(sampleCount, 'row')} and as many columns, so nothing says which are the traces.`;
    throw new Question('orientation', text, EITHER_WAY);
  }
  return {
    layout: {
      parts: parts.map(({ path, dataset, size, crop, transposed, bySample, traceCount }) => ({
        path,
        dataset,
        size,
        crop,
        transposed,
        bySample,
        traceCount,
      })),
      sampleCount,
      sequential: parts.some(
        (part) => part.bySample || (part.sequential && part.traceCount > traceCount / MANY_PARTS),
      ),
    },
    parts,
    traceCount,
    transposedCount: canTranspose ? sampleCount * parts.length : undefined,
    orientationQuestion: isOpen
      ? (channelQuestion(parts, first) ?? timeQuestion(first))
      : undefined,
    type: first.type,
    labelsMayOutnumber: first.labelsMayOutnumber,
    warnings: [...warningsOf(parts), ...mixed],
  };
}
