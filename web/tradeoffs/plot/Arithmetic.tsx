import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../engine/job.ts';
import { measuredFigures } from '../../measured/figures.ts';
import { findOnVirtex7 } from '../../published/virtex7.ts';
import { formatNumber, rounded } from '../../ui/numbers.ts';
import { metricOf, provenanceOf, withUnit } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import type { Point } from '../points.ts';

/** From our simulated cycles and the source's clock and area, so that every line follows from the one before. */
export function Arithmetic({ point, source }: { point: Point; source: Source }): ReactNode {
  const { design, figures, schedule, fastMhz } = point;
  const bytes = BLOCK_BYTES * design.periodBlocks;
  const cyclesPerByte = schedule.periodCycles / bytes;
  const mbps = (8 * fastMhz) / cyclesPerByte;
  const { clockRatio } = design.protocol;
  const clock = clockRatio > 1 ? `(${clockRatio} × ${rounded(figures.mhz)})` : rounded(fastMhz);
  const blockRams = source === 'measured' && measuredFigures(design.id).ecp5?.area.blockRams;
  const lines = [
    [
      `${formatNumber(schedule.periodCycles)} cycles ÷ ${formatNumber(bytes)} B`,
      `${rounded(cyclesPerByte)} a byte`,
    ],
    [`8 × ${clock} MHz ÷ ${rounded(cyclesPerByte)}`, `${rounded(mbps)} Mb/s`],
    [
      `÷ ${withUnit(metricOf(source, 'slices'), figures.slices)}`,
      `${rounded(mbps / figures.slices)} each`,
    ],
  ];
  return (
    <section aria-label="Arithmetic" className="arithmetic">
      {lines.map(([sum, result]) => (
        <p key={sum}>
          <span>{sum}</span> <b>= {result}</b>
        </p>
      ))}
      <p className="soft small">
        Simulated cycles; {provenanceOf(source)} clock and area.
        {source === 'published' && ` The thesis prints ${rounded(figures.mbps)} Mb/s.`}
        {source === 'virtex7' && ` ${findOnVirtex7(design.id)?.printed}`}
        {blockRams && ` It also takes ${blockRams} block RAMs.`}
        {point.stale && ' The design has changed since it was measured.'}
      </p>
    </section>
  );
}
