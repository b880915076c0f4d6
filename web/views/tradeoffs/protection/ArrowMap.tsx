import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { Hotspot } from '../../../ui/glyphs.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { Axes, plotArea } from '../Axes.tsx';
import type { Axis } from '../Axes.tsx';
import { labelRequest, PlacedText } from '../PlacedText.tsx';
import { placeLabels } from '../placeLabels.ts';
import type { Position, PlacedLabel } from '../placeLabels.ts';
import { axisOver } from '../scales.ts';
import { useNearestPress } from '../useNearestPress.ts';
import { Arrow, arrowTone } from './Arrow.tsx';
import type { Choosing } from './Arrow.tsx';
import type { ArrowChart } from './charts.ts';

interface Layout {
  area: Box;
  across: Axis;
  up: Axis;
  /** With their ends in pixels. */
  drawn: (ArrowChart['arrows'][number] & { id: string })[];
  labels: Map<string, PlacedLabel>;
}

function layOut(
  { arrows, across: acrossTitle, up: upTitle, factors }: ArrowChart,
  size: PlotSize,
): Layout {
  const { labelSize } = size;
  const frame = plotArea(
    size,
    arrows.map(({ from }) => from[1]),
  );
  const legendRoom = factors ? 1.5 * labelSize : 0;
  const area = { ...frame, y: frame.y + legendRoom, height: frame.height - legendRoom };
  const ends = arrows.flatMap(({ from, to }) => [from, to]);
  const widest = Math.max(...ends.map(([x]) => x));
  const [top, bottom] = [area.y, area.y + area.height];
  const across = axisOver(
    // Leaves room to the right of the arrowheads for names, which are long for our designs.
    [...ends.map(([x]) => x), widest * (factors ? 3.5 : 1.7)],
    'log',
    [area.x, area.x + area.width],
    (widest < 10_000 ? 4.4 : 6) * labelSize,
    acrossTitle,
  );
  // A loss of throughput points down in both charts.
  const up = axisOver(
    ends.map(([, y]) => y),
    'log',
    factors ? [top, bottom] : [bottom, top],
    2.1 * labelSize,
    upTitle,
  );
  if (factors) for (const tick of [...across.ticks, ...up.ticks]) tick.text += '×';
  const place = ([x, y]: Position): Position => [across.scale(x), up.scale(y)];
  const drawn = arrows.map((arrow, index) => ({
    ...arrow,
    id: String(index),
    from: place(arrow.from),
    to: place(arrow.to),
  }));
  const requests = drawn.flatMap(({ id, label, to }) =>
    label ? labelRequest(id, label, to, labelSize) : [],
  );
  const labels = placeLabels(requests, new Set(requests.map(({ id }) => id)), {
    area,
    marks: drawn.flatMap(({ from, to }) => [from, to]),
    markRadius: 5,
    lines: drawn.map(({ from, to }) => [from, to]),
  });
  return { area, across, up, drawn, labels };
}

/** Arrows in the plane of area and throughput. */
export function ArrowMap({
  size: { width, height, labelSize },
  chart,
  chosen,
  onChoose,
}: { size: PlotSize; chart: ArrowChart } & Choosing): ReactNode {
  const { area, across, up, drawn, labels } = useMemo(
    () => layOut(chart, { width, height, labelSize }),
    [chart, width, height, labelSize],
  );
  // Where all arrows have one start, only a head tells them apart.
  const [presses, hovered] = useNearestPress(
    drawn.flatMap(({ id, name, alone, from, to }) => [
      { item: name, at: to, label: alone ? labels.get(id) : undefined },
      ...(chart.factors ? [] : [{ item: name, at: from }]),
    ]),
    chosen,
    (name) => name && onChoose(name),
  );
  return (
    <Figure
      name={chart.name}
      caption={chart.caption}
      description={`${chart.caption} ${drawn.map(({ sentence }) => sentence).join('. ')}.`}
      width={width}
      height={height}
    >
      <g
        className={`plot protection nearest ${hovered ? 'pointing' : ''}`}
        fontSize={labelSize}
        {...presses}
      >
        {hovered && <title>{hovered}</title>}
        <rect className="target" width={width} height={height} />
        <Axes area={area} across={across} up={up} labelSize={labelSize} />
        {chart.legend.map((text, place) => (
          <g
            key={text}
            className="tone-share-2"
            transform={`translate(${place * 11.4 * labelSize} ${2.3 * labelSize})`}
          >
            <Arrow from={[0, 0]} to={[2 * labelSize, 0]} hollow={place > 0} />
            <text x={2.3 * labelSize} className="soft">
              {text}
            </text>
          </g>
        ))}
        {drawn
          .toSorted((a, b) => Number(a.name === chosen) - Number(b.name === chosen))
          .map(({ id, name, ours, hollow, from, to }) => (
            <g key={id} className={arrowTone(ours, name === chosen)} data-arrow={name}>
              <Arrow from={from} to={to} hollow={hollow} ring={!chart.factors} />
            </g>
          ))}
        {drawn.map(({ id, name, ours, hollow, label, sentence, alone }) => {
          const placed = labels.get(id);
          return (
            placed && (
              <g key={id} className={arrowTone(ours, alone && name === chosen)}>
                <PlacedText
                  label={placed}
                  className={!ours && name !== chosen ? '' : hollow ? 'toned' : 'toned strong'}
                >
                  {label}
                </PlacedText>
                {alone && (
                  <Hotspot
                    label={sentence}
                    pressed={name === chosen}
                    onPress={() => onChoose(name)}
                    x={placed.x}
                    y={placed.y}
                    width={placed.width}
                    height={placed.height}
                  />
                )}
              </g>
            )
          );
        })}
      </g>
    </Figure>
  );
}
