/**
 * The arithmetic behind a design's speed, from our simulated cycles and the source's clock and
 * area. Each line is correct for the rounded figures that it shows.
 */
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { messageCycles } from '../../../core/schedule.ts';
import { counted, formatNumber, rounded } from '../../../core/text/numbers.ts';
import { metricOf, withUnit } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import type { DesignPoint } from '../points.ts';

export function sumsOf(
  { design, figures, schedule, fastMhz }: DesignPoint,
  source: Source,
): [sum: string, result: string][] {
  const { periodCycles } = schedule;
  const bytes = BLOCK_BYTES * design.periodBlocks;
  const mbps = (8 * bytes * fastMhz) / periodCycles;
  const clock = `${formatNumber(fastMhz)} MHz`;
  const area = withUnit(metricOf(source, 'slices'), formatNumber(figures.slices));
  return [
    [
      `${counted(periodCycles, 'cycle')} ÷ ${formatNumber(bytes)} B`,
      `${rounded(periodCycles / bytes)} a byte`,
    ],
    [
      `${formatNumber(8 * bytes)} bits × ${clock} ÷ ${formatNumber(periodCycles)}`,
      `${rounded(mbps)} Mb/s`,
    ],
    [`${rounded(mbps)} Mb/s ÷ ${area}`, `${rounded(mbps / figures.slices)} each`],
    [
      `Latency: ${counted(messageCycles(schedule, BLOCK_BYTES).total, 'cycle')} ÷ ${clock}`,
      `${rounded(figures.latency)} ns`,
    ],
  ];
}
