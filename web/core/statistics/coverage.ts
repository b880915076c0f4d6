/** What a verdict covers, in sentences. */
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { counted, formatNumber } from '../text/numbers.ts';
import { isRenumbered } from './axis.ts';
import type { FurtherResults, Tested } from './result.ts';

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

function stepsText({ samples, preprocessed }: Tested): string | undefined {
  if (!preprocessed) return undefined;
  const { steps, origin, spacing } = preprocessed;
  const first = `They first went through ${steps.join(', ')}`;
  if (isRenumbered(preprocessed))
    return `${first}, which leaves ${counted(lengthOf(samples), 'sample')}: sample n lies at about ${formatNumber(Math.round(origin))} + ${formatNumber(spacing)} n in the files.`;
  return lengthOf(samples) === lengthOf(preprocessed.samples)
    ? `${first}.`
    : `${first}, which leaves ${rangeText('sample', samples, undefined)}.`;
}

function pairsText({ samples }: Tested, { pairs }: FurtherResults): string {
  if (!pairs)
    return 'Only single samples were tested, so leakage that needs two or more samples combined would not show.';
  const which =
    pairs.maxLag < lengthOf(samples) - 1
      ? `Pairs of samples up to ${formatNumber(pairs.maxLag)} apart were tested too, but not those further apart`
      : 'Every pair of samples was tested too';
  const untested =
    pairs.untested > 0 ? ` t is undefined for ${counted(pairs.untested, 'pair')}.` : '';
  return `${which}.${untested} Leakage that needs three or more samples combined would not show.`;
}

/** Only which samples and traces, and after which steps. */
export function coveredText(tested: Tested, traces = tracesText(tested)): string {
  const read = tested.preprocessed?.samples ?? tested.samples;
  const covered = `The test covers ${rangeText('sample', read, tested.samplesPerTrace)} in ${traces}.`;
  return [covered, stepsText(tested)].filter(Boolean).join(' ');
}

/** `traces` replaces the usual description of the traces. */
export function coverageText(
  tested: Tested,
  traces = tracesText(tested),
  further: FurtherResults = {},
): string {
  const untestable = untestableText(tested.untestable);
  const { untested = 0 } = further.chi2 ?? {};
  return [
    coveredText(tested, traces),
    tested.cutByAlignment > 0 &&
      `Alignment left ${counted(tested.cutByAlignment, 'sample')} at the ends untested.`,
    untestable && `t is undefined at ${untestable}, which could not be tested.`,
    untested > 0 && `The χ² test is undefined at ${counted(untested, 'sample')}.`,
    pairsText(tested, further),
  ]
    .filter(Boolean)
    .join(' ');
}
