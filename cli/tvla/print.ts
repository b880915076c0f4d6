/** A result on standard output. */
import { hashesIn } from '../../web/core/trace-files/hashes.ts';
import { manifestSummary } from '../../web/core/trace-files/manifest.ts';
import type { Manifest } from '../../web/core/trace-files/manifest.ts';
import { timeAxisOf, timesText } from '../../web/core/statistics/axis.ts';
import { outcomesOf } from '../../web/core/statistics/result.ts';
import type { TvlaSummary } from '../../web/core/statistics/result.ts';
import { formatNumber } from '../../web/core/text/numbers.ts';
import { printAside, printLine, printTable } from '../output.ts';

/** Comes before the run, so that a user can stop a long one. Beside JSON, only a terminal gets it. */
export function printManifest(
  manifest: Manifest | null,
  classNote: string,
  { json }: { json?: true },
): void {
  if (json && !process.stderr.isTTY) return;
  const print = json ? printAside : printLine;
  printTable([...(manifest ? manifestSummary(manifest) : []), ['Classes', classNote]], print);
  print('');
  const hashes = hashesIn(manifest ?? undefined);
  for (const { path, sha256 } of hashes) print(`SHA-256  ${sha256}  ${path}`);
  if (hashes.length > 0) print('');
}

/** A paragraph that goes where the manifest does. */
export function printBeforeRun(text: string, { json }: { json?: true }): void {
  if (json && !process.stderr.isTTY) return;
  for (const line of [text, '']) (json ? printAside : printLine)(line);
}

function printTrials({ trials, chosen }: NonNullable<TvlaSummary['search']>): void {
  printTable([
    ['Pairs', 'Peak t', 'Steps of the trial'],
    ...trials.map(({ count, peak, steps }, index) => [
      formatNumber(count),
      peak?.t.toFixed(2) ?? 'undefined',
      `${steps.join(', ') || 'none'}${index === chosen ? '  (the strongest, shown below)' : ''}`,
    ]),
  ]);
  printLine();
}

/** When the strongest pair lies, if that is known. */
function peakTime({ pairs, tested }: TvlaSummary, sampleRate: number | undefined): string[] {
  const axis = timeAxisOf(sampleRate, tested.preprocessed);
  if (pairs?.outcome !== 'detected' || !pairs.peak || !axis) return [];
  return [`The strongest pair lies at ${timesText([pairs.peak.first, pairs.peak.second], axis)}.`];
}

export function printResult(result: TvlaSummary, sampleRate: number | undefined): void {
  if (result.search) printTrials(result.search);
  const [fixed, random] = result.classCounts;
  const lastSample = result.firstSample + result.sampleCount - 1;
  printTable([
    ['Traces', `${formatNumber(fixed)} fixed and ${formatNumber(random)} random`],
    ['Samples', `${formatNumber(result.sampleCount)} (${result.firstSample} to ${lastSample})`],
    [
      'Threshold',
      `±${result.threshold}, or ±${result.correctedThreshold.toFixed(2)} corrected for this many samples`,
    ],
  ]);
  printLine();
  printTable([
    [
      'Order',
      'Peak t',
      'At sample',
      'p',
      `Beyond ±${result.threshold}`,
      'Beyond corrected',
      'In both halves',
    ],
    ...result.orders.map(({ order, peak, crossings, correctedCrossings, confirmed }) => [
      String(order),
      ...(peak
        ? [peak.t.toFixed(2), String(peak.sample), peak.p?.toPrecision(2) ?? '']
        : ['undefined', '', '']),
      ...[crossings, correctedCrossings, confirmed.length].map(formatNumber),
    ]),
  ]);
  printLine();
  for (const { verdict } of result.orders) printLine(verdict);
  if (result.chi2) printLine(result.chi2.verdict);
  if (result.pairs) printLine([result.pairs.verdict, ...peakTime(result, sampleRate)].join(' '));
  printLine(result.scope);
  for (const warning of result.warnings) printLine(`Warning: ${warning}`);
  const outcomes = outcomesOf(result);
  const hasLooked = result.search ?? (result.pairs && result.tested.preprocessed);
  if (!hasLooked && !outcomes.includes('detected') && outcomes.some((each) => each !== 'undefined'))
    printLine(
      'Next: a masked device may leak only in pairs of samples, and only once drift and jitter are removed. Run its traces again with --search to look for that.',
    );
}
