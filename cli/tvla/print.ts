/** A result on standard output. */
import type { TvlaResult } from '../../web/tvla/result.ts';
import { formatNumber } from '../../web/ui/numbers.ts';
import { printLine, printTable } from '../output.ts';

export function printResult(result: TvlaResult, classNote: string): void {
  const [fixed, random] = result.classCounts;
  const lastSample = result.firstSample + result.sampleCount - 1;
  printTable([
    ['Traces', `${formatNumber(fixed)} fixed and ${formatNumber(random)} random`],
    ['Classes', classNote],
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
    ...result.orders.map(({ order, peak, p, crossings, correctedCrossings, confirmed }) => [
      String(order),
      ...(peak
        ? [
            peak.t.toFixed(2),
            String(peak.sample),
            p[peak.sample - result.firstSample]?.toPrecision(2) ?? '',
          ]
        : ['undefined', '', '']),
      ...[crossings, correctedCrossings, confirmed.length].map(formatNumber),
    ]),
  ]);
  printLine();
  for (const { verdict } of result.orders) printLine(verdict);
  for (const warning of result.warnings) printLine(`Warning: ${warning}`);
}
