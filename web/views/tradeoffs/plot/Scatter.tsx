import { useMemo } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { isReduced, reducedNote } from '../../../../hdl/catalogue/reduced.ts';
import { titleWithId } from '../../../core/designNames.ts';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { Hotspot } from '../../../ui/glyphs.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { Axes, plotArea } from '../Axes.tsx';
import type { Scale } from '../Axes.tsx';
import { PARTS } from '../metrics.ts';
import type { Metric, MetricId, Source } from '../metrics.ts';
import { labelRequest, PlacedText } from '../PlacedText.tsx';
import { placeLabels } from '../placeLabels.ts';
import type { Position } from '../placeLabels.ts';
import type { DesignPoint } from '../points.ts';
import { axisOver } from '../scales.ts';
import type { Spacing } from '../scales.ts';
import { useNearestPress } from '../useNearestPress.ts';
import { trailsOf } from './designParameters.ts';
import { LimitBrush } from './LimitBrush.tsx';
import { Mark, MARK_RADIUS, MarkLegend, shapeOf } from './Mark.tsx';
import { coordinates, verdict } from './outcome.ts';
import type { Outcome } from './outcome.ts';
import { ruledOut, Shading } from './Shading.tsx';

const ORIGINS: Record<Source, string> = {
  published: 'Dani’s thesis, Tables 7 and 8',
  virtex7: 'Each design’s own paper',
  measured: 'Yosys and nextpnr',
};

/** As a style, so that a change can be animated. */
function movedTo([x, y]: Position): CSSProperties {
  return { transform: `translate(${x}px, ${y}px)` };
}

function nameOf({ design, stale }: DesignPoint): string {
  return stale ? `${design.id} (stale)` : design.id;
}

/** With more designs than this, or fewer square pixels for each, long leader lines would cross each other. */
const CROWD = { designs: 25, roomEach: 5000 };
const CROWDED_REACH = { ranked: 64, cramped: 30, unranked: 16 };

function reachOf(
  { design }: DesignPoint,
  { points, limits }: Outcome,
  area: Box,
): number | undefined {
  const isCramped = area.width * area.height < CROWD.roomEach * points.length;
  if (points.length <= CROWD.designs && !isCramped) return undefined;
  if (design.cipher.rounds < limits.rounds) return CROWDED_REACH.unranked;
  return CROWDED_REACH[isCramped ? 'cramped' : 'ranked'];
}

function titleOf({ label, provenance }: Metric): string {
  return `${label} (${provenance})`;
}

function description(outcome: Outcome): string {
  const list = outcome.frontier.map((point) => `${nameOf(point)}, ${coordinates(point, outcome)}`);
  return `${verdict(outcome)} The frontier: ${list.join('; ')}.`;
}

interface ScatterProps {
  size: PlotSize;
  source: Source;
  outcome: Outcome;
  xScale: Spacing;
  yScale: Spacing;
  chosen: Design | undefined;
  pins: readonly DesignPoint[];
  onChoose: (design: Design | undefined) => void;
  onBounds: (bounds: Partial<Record<MetricId, number>>) => void;
}

export function Scatter({
  size,
  source,
  outcome,
  xScale,
  yScale,
  chosen,
  pins,
  onChoose,
  onBounds,
}: ScatterProps): ReactNode {
  const { width, height, labelSize } = size;
  const { points, x, y, frontier, withinLimits, limits, best } = outcome;
  const area = useMemo(
    () =>
      plotArea(
        { width, height, labelSize },
        points.map(({ figures }) => figures[y.id]),
      ),
    [points, y, width, height, labelSize],
  );
  const { across, up } = useMemo(() => {
    const values = ({ id }: Metric): number[] => points.map(({ figures }) => figures[id]);
    return {
      across: axisOver(
        values(x),
        xScale,
        [area.x, area.x + area.width],
        5.5 * labelSize,
        titleOf(x),
      ),
      up: axisOver(values(y), yScale, [area.y + area.height, area.y], 2.6 * labelSize, titleOf(y)),
    };
  }, [points, x, y, xScale, yScale, area, labelSize]);
  const positionOf = ({ figures }: DesignPoint): Position => [
    across.scale(figures[x.id]),
    up.scale(figures[y.id]),
  ];
  const lineThrough = (some: readonly DesignPoint[]): string => some.map(positionOf).join(' ');

  const current = points.find(({ design }) => design === chosen);
  const ringed = current ?? best;
  const frontierPlaces = frontier.map(positionOf);
  const placing = {
    requests: points.map((point) => ({
      ...labelRequest(point.design.id, nameOf(point), positionOf(point), labelSize),
      reach: reachOf(point, outcome, area),
    })),
    frontierIds: frontier.map(({ design }) => design.id),
    lines: frontierPlaces.slice(1).map((to, place) => [frontierPlaces[place] ?? to, to] as const),
  };
  // Labels stay in place while limits are dragged. They are placed again only if a chosen design
  // has none.
  const key = JSON.stringify(placing);
  const labelsFor = useMemo(() => {
    const { requests, frontierIds, lines } = JSON.parse(key) as typeof placing;
    const surroundings = {
      area,
      lines,
      marks: requests.map(({ at }) => at),
      markRadius: MARK_RADIUS + 1,
    };
    const usual = placeLabels(requests, new Set(frontierIds), surroundings);
    return (wanted: string[]) =>
      wanted.every((id) => usual.has(id))
        ? usual
        : placeLabels(requests, new Set([...frontierIds, ...wanted]), surroundings);
  }, [key, area]);
  const marked = points.filter(
    (point) => point === current || point === best || pins.includes(point),
  );
  const labels = labelsFor(marked.map(({ design }) => design.id));
  const [presses, hovered] = useNearestPress(
    points.map((point) => ({
      item: point,
      at: positionOf(point),
      label: labels.get(point.design.id),
    })),
    current,
    (point) => onChoose(point?.design),
  );
  const caveat = reducedNote(points.map(({ design }) => design));

  function limitTo([x0, y0]: Position, [x1, y1]: Position): void {
    const worse = ({ better }: Metric, scale: Scale, ends: number[]): number => {
      const values = ends.map((end) => scale.invert(end));
      return Math.max(
        0,
        Number((better === 'lower' ? Math.max : Math.min)(...values).toPrecision(3)),
      );
    };
    onBounds({ [x.id]: worse(x, across.scale, [x0, x1]), [y.id]: worse(y, up.scale, [y0, y1]) });
  }

  return (
    <Figure
      name="Trade-offs"
      caption={`${ORIGINS[source]}, on ${PARTS[source]}. ${verdict(outcome)}${caveat ? ` ${caveat}` : ''}`}
      description={description(outcome)}
      width={width}
      height={height}
    >
      <g
        className={`plot scatter nearest ${hovered ? 'pointing' : ''}`}
        fontSize={labelSize}
        {...presses}
      >
        {hovered && <title>{titleWithId(hovered.design)}</title>}
        <Shading
          area={area}
          across={ruledOut(limits.bounds, x, across.scale)}
          up={ruledOut(limits.bounds, y, up.scale)}
          labels={[...labels.values()]}
        />
        <Axes area={area} across={across} up={up} labelSize={labelSize} />
        <MarkLegend
          x={area.x + area.width}
          y={0.75 * labelSize}
          room={area.x + area.width - textWidth(up.title, labelSize) * 1.1}
          labelSize={labelSize}
          designs={points.map(({ design }) => design)}
        />
        <LimitBrush area={area} onDrag={limitTo} />
        <g className="passive">
          <polyline className="frontier" points={lineThrough(frontier)} />
          {chosen &&
            trailsOf(chosen).map((trail, place) => (
              <polyline
                key={place}
                className="trail"
                points={lineThrough(
                  trail.flatMap((step) => points.filter(({ design }) => design === step)),
                )}
              />
            ))}
          {points.map((point) => (
            <PlacedText
              key={point.design.id}
              label={labels.get(point.design.id)}
              className={
                marked.includes(point)
                  ? 'strong toned tone-accent'
                  : !withinLimits.includes(point)
                    ? 'soft'
                    : frontier.includes(point)
                      ? 'strong'
                      : ''
              }
            >
              {nameOf(point)}
            </PlacedText>
          ))}
        </g>
        {points.map((point) => (
          <g key={point.design.id} className="moving" style={movedTo(positionOf(point))}>
            <Mark
              shape={shapeOf(point.design)}
              onFrontier={frontier.includes(point)}
              excluded={!withinLimits.includes(point)}
            />
            <Hotspot
              x={-MARK_RADIUS - 2}
              y={-MARK_RADIUS - 2}
              width={2 * MARK_RADIUS + 4}
              height={2 * MARK_RADIUS + 4}
              label={`${nameOf(point)}: ${coordinates(point, outcome)}${isReduced(point.design) ? `, for ChaCha${point.design.cipher.rounds}` : ''}`}
              onPress={() => onChoose(point.design)}
            />
          </g>
        ))}
        {hovered && (
          <circle className="ring hovered passive" r={10.5} style={movedTo(positionOf(hovered))} />
        )}
        {ringed && (
          <circle className="ring moving passive" r={10.5} style={movedTo(positionOf(ringed))} />
        )}
      </g>
    </Figure>
  );
}
