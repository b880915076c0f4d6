/** What a verdict covers, in sentences. */
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { counted, formatNumber } from '../text/numbers.ts';
import type { Tested } from './result.ts';

function rangeText(noun: string, range: Range, total: number | undefined): string {
  const length = lengthOf(range);
  if (length === total) return length === 1 ? `the only ${noun}` : `all ${counted(length, noun)}`;
  const span =
    length === 1 ? `${noun} ${range.start}` : `${noun}s ${range.start} to ${range.end - 1}`;
  return total === undefined ? span : `${span} (${formatNumber(length)} of ${formatNumber(total)})`;
}

function tracesText({ traces, traceCount, tracesInCapture }: Tested): string {
  if (!traces) return counted(traceCount, 'trace');
  return rangeText('trace', { ...traces, end: traces.start + traceCount }, tracesInCapture);
}

function untestableText(untestable: number[]): string | undefined {
  const [first = 0] = untestable;
  if (untestable.every((count) => count === first))
    return first > 0 ? counted(first, 'sample') : undefined;
  return new Intl.ListFormat('en-GB').format(
    untestable.flatMap((count, index) =>
      count > 0 ? `${counted(count, 'sample')} at order ${index + 1}` : [],
    ),
  );
}

/** `traces` replaces the usual description of the traces. */
export function coverageText(tested: Tested, traces = tracesText(tested)): string {
  const samples = rangeText('sample', tested.samples, tested.samplesPerTrace);
  const untestable = untestableText(tested.untestable);
  return [
    `The test covers ${samples} in ${traces}.`,
    tested.cutByAlignment > 0 &&
      `Alignment left ${counted(tested.cutByAlignment, 'sample')} at the ends untested.`,
    untestable && `t is undefined at ${untestable}, which could not be tested.`,
    'Only single samples were tested, so leakage that needs two or more samples combined would not show.',
  ]
    .filter(Boolean)
    .join(' ');
}
