import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameWithCipher } from '../../../../hdl/catalogue/reduced.ts';
import { hasShortTitle, titleWithId } from '../../../core/designNames.ts';
import { ranked } from '../frontier.ts';
import { rounded } from '../../../core/text/numbers.ts';
import { clocksOf, hasTwoClocks } from '../clocks.ts';
import { meetsLimits, whyOutside } from '../limits.ts';
import { METRICS } from '../metrics.ts';
import type { Metric } from '../metrics.ts';
import { useChoices } from '../params.ts';
import { pinnedPoints } from '../pins.ts';
import type { DesignPoint } from '../points.ts';

interface BarsProps {
  metric: Metric;
  points: DesignPoint[];
  /** Only these can be the best. */
  withinLimits: DesignPoint[];
}

function Bars({ metric, points, withinLimits }: BarsProps): ReactNode {
  const most = Math.max(...points.map(({ figures }) => figures[metric.id]));
  const best = ranked(withinLimits, metric, metric)[0]?.figures[metric.id];
  const classOf = (point: DesignPoint): string | undefined => {
    if (!withinLimits.includes(point)) return 'soft';
    return point.figures[metric.id] === best ? 'best' : undefined;
  };
  return (
    <section aria-label={metric.label} className="compared">
      <h2>
        {metric.label} <span className="provenance">{metric.provenance}</span>
      </h2>
      {points.map((point) => (
        <p key={point.design.id} className={classOf(point)}>
          <span>{point.design.id}</span>
          <span className="bar">
            <span style={{ width: `${(100 * point.figures[metric.id]) / most}%` }} />
          </span>
          <span>{rounded(point.figures[metric.id])}</span>
        </p>
      ))}
    </section>
  );
}

const PRINTED = {
  published:
    'Throughputs are as the thesis prints them. Its clocks and cycles are rounded, so they divide out only roughly: each design’s arithmetic has the clock that is implied.',
  virtex7:
    'Throughputs are the papers’ own, and cycles are of our rebuilds. Each design’s arithmetic compares them.',
  measured: '',
};

/** The two axes first, then the rest. The best of each, within the limits, is bold. */
export function ComparePanel({ first }: { first: Metric[] }): ReactNode {
  const [{ figures: source, pins }, set, limits] = useChoices();
  const points = pinnedPoints(source, pins);
  if (points.length === 0)
    return (
      <p className="soft">Choose a design on the plot and pin it. Up to four are compared here.</p>
    );
  const withinLimits = points.filter((point) => meetsLimits(point, limits));
  return (
    <>
      <div className="pins">
        {points.map(({ design }) => (
          <button
            key={design.id}
            type="button"
            aria-label={`Unpin ${design.id}`}
            onClick={() => set({ pins: pins.filter((other) => other !== design.id) })}
          >
            {hasShortTitle(design) ? titleWithId(design) : nameWithCipher(design)} <X />
          </button>
        ))}
      </div>
      {points
        .filter((point) => !withinLimits.includes(point))
        .map((point) => (
          <p key={point.design.id} className="tradeoff-note">
            <b>{point.design.id}.</b> {whyOutside(point, limits)}
          </p>
        ))}
      {[...new Set([...first, ...METRICS[source]])].map((metric) => (
        <Bars key={metric.id} metric={metric} points={points} withinLimits={withinLimits} />
      ))}
      <p className="soft small">
        {points
          .filter(({ design }) => hasTwoClocks(design))
          .map((point) => `${clocksOf(point, source)} `)}
        Latency is for one block, with set-up. {PRINTED[source]}
      </p>
    </>
  );
}
