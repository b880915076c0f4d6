import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { useParams } from '../../../ui/params.ts';
import { ReducedNote } from '../../../hardware/ReducedNote.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useKeys } from '../../../ui/useKeys.ts';
import { hasTwoClocks, TWO_CLOCKS } from '../clocks.ts';
import { metricOf } from '../metrics.ts';
import { useChoices } from '../params.ts';
import { pinnedPoints } from '../pins.ts';
import { whyNoPoint, findPoint, POINTS } from '../points.ts';
import { SceneFrame } from '../SceneFrame.tsx';
import { SetAside } from '../SetAside.tsx';
import { AxisBar } from './AxisBar.tsx';
import { PLOT_PARAMS } from './axisParams.ts';
import { ComparePanel } from './ComparePanel.tsx';
import { DesignPanel } from './DesignPanel.tsx';
import { LimitsPanel } from './LimitsPanel.tsx';
import { outcomeOf, describePoint, suggested, verdict } from './outcome.ts';
import { plotTable } from './plotTable.ts';
import { Scatter } from './Scatter.tsx';
import { findListed } from '../../../hardware/designs.ts';

const PANELS = [
  ['limits', 'Limits'],
  ['design', 'Design'],
  ['compare', 'Compare'],
] as const;
const CLOCK_METRICS = ['mhz', 'period', 'cycles'];

export function PlotScene(): ReactNode {
  const [{ figures: source, design: chosenId, pins }, setChoices, limits] = useChoices();
  const [params, set] = useParams(PLOT_PARAMS);
  const points = POINTS[source];
  const outcome = useMemo(
    () => outcomeOf(points, metricOf(source, params.x), metricOf(source, params.y), limits),
    [points, source, params.x, params.y, limits],
  );
  const chosen =
    findListed(chosenId) ?? (params.panel === 'design' ? suggested(outcome)?.design : undefined);
  const point = chosen && findPoint(source, chosen.id);
  const plotsTwoClocks =
    [params.x, params.y].some((id) => CLOCK_METRICS.includes(id)) &&
    points.some(({ design }) => hasTwoClocks(design));

  function choose(design: Design | undefined): void {
    setChoices({ design: design?.id ?? '' });
    if (params.panel !== 'compare') set({ panel: design ? 'design' : 'limits' });
  }
  // Page Up and Page Down step through the designs in the catalogue's order.
  const step = (direction: number) => (): void => {
    const next = (point ? points.indexOf(point) : -1) + direction;
    if (next < points.length) choose(points[next]?.design);
  };
  useKeys({ PageDown: step(1), PageUp: step(-1) });

  return (
    <SceneFrame
      scene="plot"
      heading={
        point
          ? describePoint(point, outcome)
          : chosen
            ? whyNoPoint(source, chosen)
            : verdict(outcome)
      }
      table={() => plotTable(source, outcome)}
      footer={<AxisBar source={source} params={params} set={set} />}
    >
      <ReducedNote designs={[...points.map(({ design }) => design), ...(chosen ? [chosen] : [])]} />
      <div className="plot-columns tradeoff-columns">
        <div className="plot-main">
          <PlotBox minHeight={200}>
            {(size) => (
              <Scatter
                size={size}
                source={source}
                outcome={outcome}
                xScale={params.xScale}
                yScale={params.yScale}
                chosen={chosen}
                pins={pinnedPoints(source, pins)}
                onChoose={choose}
                onBounds={(bounds) => {
                  setChoices({ ...bounds, design: '' });
                  set({ panel: 'limits' });
                }}
              />
            )}
          </PlotBox>
        </div>
        <section
          className="plot-side tradeoff-side"
          aria-label="Limits, design and comparison"
          tabIndex={0}
        >
          <Segmented
            label="Panel"
            value={params.panel}
            options={PANELS}
            onChange={(panel) => set({ panel })}
          />
          <SetAside />
          {params.panel === 'limits' && <LimitsPanel outcome={outcome} />}
          {params.panel === 'design' && chosen && <DesignPanel design={chosen} />}
          {params.panel === 'compare' && <ComparePanel first={[outcome.x, outcome.y]} />}
          {params.panel === 'limits' && plotsTwoClocks && (
            <p className="soft small">{TWO_CLOCKS}</p>
          )}
        </section>
      </div>
    </SceneFrame>
  );
}
