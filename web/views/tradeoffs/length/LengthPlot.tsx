import { scaleLog } from 'd3-scale';
import { useMemo } from 'react';
import type { PointerEvent, ReactNode } from 'react';
import { MAX_MESSAGE_BYTES } from '../../../core/simulation/stimulus.ts';
import { labelOf, nameWithId } from '../../../core/designNames.ts';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { laneTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { Axes, plotArea } from '../Axes.tsx';
import type { Scale } from '../Axes.tsx';
import { labelRequest, PlacedText } from '../PlacedText.tsx';
import { placeLabels } from '../placeLabels.ts';
import type { Position } from '../placeLabels.ts';
import type { DesignPoint } from '../points.ts';
import { verticalRule } from '../rules.ts';
import { axisOver } from '../scales.ts';
import { pointerPosition } from '../useNearestPress.ts';
import type { Crossover } from './crossovers.ts';
import { lengthText, MEASURES } from './measures.ts';
import type { Measure } from './measures.ts';

/**
 * Samples every length while lengths are a pixel or more apart, and then each pixel column's
 * minimum and maximum, to keep the sawtooth.
 */
function curveOf(
  valueAt: (bytes: number) => number,
  across: Scale,
): [bytes: number, value: number][] {
  const curve: [number, number][] = [];
  for (let first = 1; first <= MAX_MESSAGE_BYTES;) {
    const next = Math.min(
      MAX_MESSAGE_BYTES + 1,
      Math.max(first + 1, Math.ceil(across.invert(across(first) + 1))),
    );
    const values = range(next - first).map((offset) => valueAt(first + offset));
    const offsets = new Set(
      [Math.min(...values), Math.max(...values)].map((value) => values.indexOf(value)),
    );
    for (const offset of [...offsets].sort((a, b) => a - b))
      curve.push([first + offset, values[offset] ?? 0]);
    first = next;
  }
  return curve;
}

/** Moves heights `gap` apart, and none below `floor`, so that names keep their curves' order. */
function spreadOut(heights: readonly number[], gap: number, floor: number): number[] {
  const spread = [...heights];
  let least = -Infinity;
  const fromTop = [...heights.entries()].sort(([, a], [, b]) => a - b);
  for (const [above, [place, height]] of fromTop.entries()) {
    spread[place] = Math.min(Math.max(height, least), floor - gap * (heights.length - 1 - above));
    least = spread[place] + gap;
  }
  return spread;
}

/** A narrower plot, in letter sizes, labels its curves by id. */
const TITLES_FROM = 42;

interface LengthPlotProps {
  size: PlotSize;
  points: readonly DesignPoint[];
  /** Those of them that the limits rule out. */
  outside: readonly DesignPoint[];
  crossings: readonly Crossover[];
  measure: Measure;
  spacing: 'log' | 'linear';
  bytes: number;
  caption: string;
  onBytes: (bytes: number) => void;
}

export function LengthPlot({
  size,
  points,
  outside,
  crossings,
  measure,
  spacing,
  bytes,
  caption,
  onBytes,
}: LengthPlotProps): ReactNode {
  const { width, height, labelSize } = size;
  const { label, of } = MEASURES[measure];
  const isWide = width > TITLES_FROM * labelSize;
  const { area, across, up, lines, rings, labels, nameYs } = useMemo(() => {
    const nameRoom = Math.max(
      2 * labelSize,
      ...points.map(
        ({ design }) => textWidth(isWide ? labelOf(design) : design.id, labelSize) + 14,
      ),
    );
    const area = plotArea(
      { width, height, labelSize },
      points.map((point) => of(point, MAX_MESSAGE_BYTES)),
      Math.min(nameRoom, 0.4 * width),
    );
    const scale = scaleLog([1, MAX_MESSAGE_BYTES], [area.x, area.x + area.width]);
    const stride = area.width > 36 * labelSize ? 4 : area.width > 14 * labelSize ? 16 : 256;
    const ticks = range(9)
      .map((power) => stride ** power)
      .filter((value) => value <= MAX_MESSAGE_BYTES);
    const across = {
      scale,
      title: 'Message length',
      ticks: ticks.map((value) => ({ value, text: lengthText(value) })),
    };
    const curves = points.map((point) => curveOf((length) => of(point, length), scale));
    const values = curves.flatMap((curve) => curve.map(([, value]) => value));
    const up = axisOver(
      values,
      spacing,
      [area.y + area.height, area.y],
      2.6 * labelSize,
      `${label} (estimated)`,
    );
    const lines = curves.map((curve) =>
      curve.map(([length, value]): Position => [scale(length), up.scale(value)]),
    );
    const rings = crossings.map(({ bytes: length, winner }): Position => [
      scale(length),
      up.scale(of(winner, length)),
    ]);
    const requests = crossings.map(({ bytes: length }, place) =>
      labelRequest(String(place), lengthText(length), rings[place] ?? [0, 0], labelSize),
    );
    const segments = lines.flatMap((line) => {
      const sparse = line.filter((_, place) => place < 12 || place % 12 === 0);
      return sparse.slice(1).map((to, place) => [sparse[place] ?? to, to] as const);
    });
    const labels = placeLabels(requests, new Set(), {
      area,
      marks: rings,
      markRadius: 7,
      lines: segments,
    });
    const nameYs = spreadOut(
      lines.map((line) => line.at(-1)?.[1] ?? 0),
      1.35 * labelSize,
      area.y + area.height - 0.4 * labelSize,
    );
    return { area, across, up, lines, rings, labels, nameYs };
  }, [points, crossings, label, of, spacing, width, height, labelSize, isWide]);

  function seek(event: PointerEvent<SVGRectElement>): void {
    if (event.buttons !== 1) return;
    const at = across.scale.invert(pointerPosition(event)[0]);
    onBytes(Math.max(1, Math.min(MAX_MESSAGE_BYTES, Math.round(at))));
  }

  const overtakings = crossings.map(
    ({ bytes: length, winner, loser }) =>
      `From ${lengthText(length)}, ${nameWithId(winner.design)} stays ahead of ${nameWithId(loser.design)}.`,
  );
  return (
    <Figure
      name="Message length"
      caption={caption}
      description={[caption, ...overtakings].join(' ')}
      width={width}
      height={height}
    >
      <g className="plot lengths" fontSize={labelSize}>
        <Axes area={area} across={across} up={up} labelSize={labelSize} />
        {rings.length > 0 && width > 36 * labelSize && (
          <g transform={`translate(${area.x + area.width - 18 * labelSize} ${0.75 * labelSize})`}>
            <circle className="crossover" r={6} />
            <text x={14} className="soft">
              from here on, one design stays ahead
            </text>
          </g>
        )}
        <path
          className="cursor"
          d={verticalRule(across.scale(bytes), area, [...labels.values()])}
        />
        {points.map((point, place) => (
          <g
            key={point.design.id}
            className={`${laneTone(place)} ${outside.includes(point) ? 'outside' : ''}`}
          >
            <text x={area.x + area.width + 8} y={nameYs[place]} className="strong toned">
              {isWide ? labelOf(point.design) : point.design.id}
            </text>
            <polyline className="curve" points={lines[place]?.join(' ')} />
            <circle
              className="solid"
              r={5}
              cx={across.scale(bytes)}
              cy={up.scale(of(point, bytes))}
            />
          </g>
        ))}
        {crossings.map(({ bytes: length }, place) => (
          <g key={place}>
            <circle className="crossover" r={6} cx={rings[place]?.[0]} cy={rings[place]?.[1]} />
            <PlacedText label={labels.get(String(place))}>{lengthText(length)}</PlacedText>
          </g>
        ))}
        <rect
          className="target seek"
          data-drag="sideways"
          {...area}
          onPointerDown={seek}
          onPointerMove={seek}
        />
      </g>
    </Figure>
  );
}
