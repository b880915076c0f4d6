import type { ReactNode } from 'react';
import { measuredFigures } from '../../../core/figures/measured/figures.ts';
import { counted } from '../../../core/text/numbers.ts';
import { clocksOf, hasTwoClocks, printedThroughput } from '../clocks.ts';
import { provenanceOf } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import type { DesignPoint } from '../points.ts';
import { sumsOf } from './sums.ts';

export function Arithmetic({ point, source }: { point: DesignPoint; source: Source }): ReactNode {
  const blockRams = source === 'measured' && measuredFigures(point.design).ecp5?.area.blockRams;
  return (
    <section aria-label="Arithmetic" className="arithmetic">
      {hasTwoClocks(point.design) && <p className="soft small">{clocksOf(point, source)}</p>}
      {sumsOf(point, source).map(([sum, result]) => (
        <p key={sum}>
          <span>{sum}</span> <b>= {result}</b>
        </p>
      ))}
      <p className="soft small">
        Simulated cycles; {point.design.findings ? 'estimated' : provenanceOf(source)} clock and
        area. Latency is for one block, with set-up. {printedThroughput(point, source)}
        {blockRams && ` It also takes ${counted(blockRams, 'block RAM')}.`}
        {point.stale && ' The design has changed since it was measured.'}
      </p>
    </section>
  );
}
