/** A result on standard output. */
import { hashesIn } from '../../web/core/trace-files/hashes.ts';
import { manifestSummary } from '../../web/core/trace-files/manifest.ts';
import type { Manifest } from '../../web/core/trace-files/manifest.ts';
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

export function printResult(result: TvlaSummary): void {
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
  printLine(result.scope);
  for (const warning of result.warnings) printLine(`Warning: ${warning}`);
}
