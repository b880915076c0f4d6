/** What a verdict covers, in sentences. */
import { listed } from '../text/listed.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { counted, formatNumber } from '../text/numbers.ts';
import { isRenumbered, reachedBy } from './axis.ts';
import type { FurtherResults, Tested } from './result.ts';
import { partsOf, stepsText } from './steps.ts';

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
  return listed(
    untestable.flatMap((count, index) =>
      count > 0 ? `${counted(count, 'sample')} at order ${index + 1}` : [],
    ),
  );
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

/** Whether decimation drops samples that no average or filter has taken in. */
function skipsSamples(steps: readonly string[]): boolean {
  let [width, spacing] = [1, 1];
  for (const { name, values } of steps.map(partsOf)) {
    if (name === 'average') width += (Number(values[0]) - 1) * spacing;
    if (name === 'lowpass' || name === 'bandpass') width = Infinity;
    if (name === 'decimate' && (spacing *= Number(values[0])) > width) return true;
  }
  return false;
}

/** Only which samples and traces, and after which steps. */
export function coveredText(tested: Tested, traces = tracesText(tested)): string {
  const { samples, preprocessed, samplesPerTrace } = tested;
  if (!preprocessed)
    return `The test covers ${rangeText('sample', samples, samplesPerTrace)} in ${traces}.`;
  const { steps, spacing } = preprocessed;
  const reached = rangeText('sample', reachedBy(samples, preprocessed), samplesPerTrace);
  const share = skipsSamples(steps) ? `only 1 in ${formatNumber(spacing)} of ` : '';
  const covered = `The test covers ${share}${reached} in ${traces}, after ${stepsText(steps)}.`;
  return isRenumbered(preprocessed)
    ? `${covered} That leaves ${counted(lengthOf(samples), 'sample')}, which are numbered from 0 again.`
    : covered;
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
