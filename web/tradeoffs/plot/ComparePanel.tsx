import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireDesign } from '../../../hdl/catalogue.ts';
import { ranked } from '../frontier.ts';
import { rounded } from '../../ui/numbers.ts';
import { METRICS } from '../metrics.ts';
import type { Metric } from '../metrics.ts';
import { useChoices } from '../params.ts';
import { absence, findPoint } from '../points.ts';
import type { Point } from '../points.ts';

function Bars({ metric, points }: { metric: Metric; points: Point[] }): ReactNode {
  const most = Math.max(...points.map(({ figures }) => figures[metric.id]));
  const best = ranked(points, metric, metric)[0]?.figures[metric.id];
  return (
    <section aria-label={metric.label} className="compared">
      <h2>
        {metric.label} <span className="provenance">{metric.provenance}</span>
      </h2>
      {points.map(({ design, figures: { [metric.id]: value } }) => (
        <p key={design.id} className={value === best ? 'best' : undefined}>
          <span>{design.id}</span>
          <span className="bar">
            <span style={{ width: `${(100 * value) / most}%` }} />
          </span>
          <span>{rounded(value)}</span>
        </p>
      ))}
    </section>
  );
}

/** The two axes first, then the rest. The best of each is bold. */
export function ComparePanel({ first }: { first: Metric[] }): ReactNode {
  const [{ figures: source, pins }, set] = useChoices();
  if (pins.length === 0)
    return (
      <p className="soft">Choose a design on the plot and pin it. Up to four are compared here.</p>
    );
  const points = pins.flatMap((id) => findPoint(source, id) ?? []);
  return (
    <>
      <div className="pins">
        {pins.map((id) => (
          <button
            key={id}
            type="button"
            aria-label={`Unpin ${id}`}
            onClick={() => set({ pins: pins.filter((other) => other !== id) })}
          >
            {id} <X />
          </button>
        ))}
      </div>
      {pins.map(
        (id) => !findPoint(source, id) && <p key={id}>{absence(source, requireDesign(id))}</p>,
      )}
      {points.length > 0 &&
        [...new Set([...first, ...METRICS[source]])].map((metric) => (
          <Bars key={metric.id} metric={metric} points={points} />
        ))}
    </>
  );
}
