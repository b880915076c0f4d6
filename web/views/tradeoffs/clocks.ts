/** Explains why a design's clock, cycles and throughput may seem inconsistent. */
import type { Design } from '../../core/design.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { measuredFigures } from '../../core/figures/measured/figures.ts';
import { findOnVirtex7 } from '../../core/figures/published/virtex7.ts';
import { formatNumber, rounded } from '../../core/text/numbers.ts';
import { nameOf } from '../../core/designNames.ts';
import type { Source } from './metrics.ts';
import type { DesignPoint } from './points.ts';

export function hasTwoClocks({ protocol }: Design): boolean {
  return protocol.clockRatio > 1;
}

export const TWO_CLOCKS =
  'An unrolled design has two clocks. The slow one runs the rounds, and is given as its clock rate. ' +
  'The fast one runs the port, and is the one whose cycles are counted.';

/** For a design with two clocks. */
export function clocksOf({ design, figures, fastMhz }: DesignPoint, source: Source): string {
  const both = `${nameOf(design)} has two clocks. Its rounds run at ${rounded(figures.mhz)} MHz, and its cycles are counted at ${design.protocol.clockRatio} times that, ${formatNumber(fastMhz)} MHz.`;
  const { ecp5 } = measuredFigures(design);
  const alone = source === 'measured' && ecp5?.outcome === 'routed' && ecp5.maximumMhz.clk_slow_i;
  return alone && alone > 1.005 * figures.mhz
    ? `${both} The rounds alone would allow ${rounded(alone)} MHz, but the fast clock’s paths do not.`
    : both;
}

/** How the throughput that a paper prints, which is the one plotted, follows from its other figures. */
export function printedThroughput(
  { design, figures, schedule }: DesignPoint,
  source: Source,
): string {
  if (source === 'measured') return '';
  const plotted = `${rounded(figures.mbps)} Mb/s`;
  if (source === 'virtex7')
    return `${findOnVirtex7(design.id)?.printed} In powers of ten, that rate is the ${plotted} plotted.`;
  const ours = schedule.periodCycles / (BLOCK_BYTES * design.periodBlocks);
  const agrees = Math.abs(ours - figures.cycles) < 0.0051;
  const mhz = (figures.mbps * (agrees ? ours : figures.cycles)) / 8 / design.protocol.clockRatio;
  const cycles = agrees ? 'these cycles' : `its own ${formatNumber(figures.cycles)} cycles a byte`;
  return `The plot has the thesis’s ${plotted}, which with ${cycles} implies ${Number(mhz.toPrecision(4))} MHz, against its printed ${figures.mhz}.`;
}
