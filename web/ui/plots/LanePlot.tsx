import { memo, useId } from 'react';
import type { ReactNode } from 'react';
import type { Range } from '../../core/trace-files/container.ts';
import { stretches } from './decimate.ts';
import type { Point } from './decimate.ts';
import { partsBeyond, pathOf, stepsOf, valueScale } from './geometry.ts';
import type { ThinnedLane } from './geometry.ts';
import { shortened, textWidth, ticksOf } from './labels.ts';
import type { Lane } from './lanes.ts';
import { clamp, holds, sampleScale, spanOf } from './viewport.ts';
import type { Scale } from './viewport.ts';
import { tText } from '../../core/statistics/captions.ts';

export interface Frame {
  left: number;
  right: number;
  /** Of the whole lane, with its title. */
  height: number;
  labelSize: number;
  view: Range;
  /** Where each sample lies, if they are not evenly spread. */
  x?: Scale;
}

export function titleHeight(labelSize: number): number {
  return labelSize + 14;
}

export function valueTickCount({ height, labelSize }: Omit<Frame, 'left' | 'right'>): number {
  return clamp(Math.floor((height - titleHeight(labelSize)) / (2.9 * labelSize)), 2, 6);
}

function Title({ lane, frame }: { lane: Lane; frame: Frame }): ReactNode {
  const { left, right, labelSize } = frame;
  const room = right - left - textWidth(` · ${lane.provenance}`, labelSize) - 2 * labelSize;
  const needed = Math.min(textWidth(lane.title, labelSize), 0.62 * room);
  const note = lane.notes?.find((text) => needed + textWidth(text, labelSize) <= room) ?? '';
  const y = titleHeight(labelSize) / 2 + 2;
  return (
    <>
      <text x={left} y={y}>
        <tspan className="strong">
          {shortened(lane.title, room - textWidth(note, labelSize), labelSize)}
        </tspan>
        <tspan className="soft"> · {lane.provenance}</tspan>
      </text>
      <text x={right} y={y} textAnchor="end">
        {note}
      </text>
    </>
  );
}

interface BarsBeyondProps {
  points: Point[];
  threshold: number;
  x: Scale;
  y: Scale;
  labelSize: number;
}

/** Marks the bars that cross the threshold. Wide ones show their values, since one tall bar flattens the rest. */
function BarsBeyond({ points, threshold, x, y, labelSize }: BarsBeyondProps): ReactNode {
  // A value is written beside the axis, or beyond the threshold's line if that would cross it.
  const band = y(0) - y(threshold);
  const offset = 0.9 * labelSize + (band < 1.6 * labelSize ? band : 0);
  return points.map((point) => {
    const { sample, value } = point;
    const isWide = x(sample + 0.5) - x(sample - 0.5) > 5 * labelSize;
    return (
      <g key={sample}>
        {Math.abs(value) > threshold && (
          <path className="curve beyond bars tone-accent" d={stepsOf([point], x, y, 0)} />
        )}
        {isWide && (
          <text
            className="strong bar-value"
            x={x(sample)}
            y={y(0) + (value > threshold ? offset : -offset)}
            textAnchor="middle"
          >
            {tText(value)}
          </text>
        )}
      </g>
    );
  });
}

/** One plot of a stack, drawn from the origin down. */
export const LanePlot = memo(function LanePlot({
  thinned: { lane, curves, domain },
  frame,
}: {
  thinned: ThinnedLane;
  frame: Frame;
}): ReactNode {
  const clip = useId();
  const { left, right, height: bottom, labelSize, view } = frame;
  const top = titleHeight(labelSize);
  const width = right - left;
  const x = frame.x ?? sampleScale(view, left, right);
  const y = valueScale(domain, top, bottom);
  const perPixel = spanOf(view) / width;
  const { test, limit } = lane;
  const closeUp = lane.held ? (test ? 'bars' : 'steps') : 'sparse';
  const density = perPixel > 1 ? 'dense' : perPixel < 0.1 ? closeUp : '';
  const paths = curves.map(({ points }) =>
    lane.held && density === closeUp ? stepsOf(points, x, y, test && 0) : pathOf(points, x, y),
  );
  // It is clipped anyway, but the whole of a dense curve would be slow to paint.
  const pathBeyond = (level: number): string | undefined =>
    density === 'dense' ? pathOf(partsBeyond(curves[0]?.points ?? [], level), x, y) : paths[0];

  const across = ({ start, end }: Range): { x: number; width: number } => {
    const [from, to] = [start, end].map((sample) => clamp(x(sample - 0.5), left, right));
    const size = Math.max(3, (to ?? 0) - (from ?? 0));
    return { x: ((from ?? 0) + (to ?? 0) - size) / 2, width: size };
  };
  const marks = (samples: Iterable<number>, className: string, at: number): ReactNode =>
    stretches(samples, view, Math.max(1, 2 * perPixel)).map((range) => (
      <rect key={range.start} className={className} {...across(range)} y={at} height={5} />
    ));
  const dots = (points: Point[], beyond = -1): string =>
    points
      .filter(({ value }) => Number.isFinite(value) && Math.abs(value) > beyond)
      .map(({ sample, value }) => `M${x(sample)},${y(value)}h0`)
      .join('');
  const regions = (lane.regions ?? [])
    .filter(({ range }) => range.end > view.start && range.start < view.end)
    .map(({ label, range }) => ({ label, box: across(range) }));
  const infinite = curves
    .flatMap(({ points }) => points)
    .filter(({ value }) => Math.abs(value) === Infinity)
    .map(({ sample, value }) => `M${x(sample)},${y(value)}l-8,${Math.sign(value) * 13}h16z`);

  return (
    <g data-lane={lane.title}>
      <Title lane={lane} frame={frame} />
      <rect className="plot-area" x={left} y={top} width={width} height={bottom - top} />
      {test && (
        <rect
          className="band"
          x={left}
          y={y(test.threshold)}
          width={width}
          height={y(-test.threshold) - y(test.threshold)}
        />
      )}
      {regions.map(({ label, box }) => (
        <rect key={label} className="region" {...box} y={top} height={bottom - top} />
      ))}
      {ticksOf(y, valueTickCount(frame)).map(({ value, text }) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line className="grid" x1={left - 4} x2={right} />
          <text className="soft" x={left - 8} textAnchor="end">
            {text}
          </text>
        </g>
      ))}
      {lane.dividers
        ?.filter((sample) => holds(view, sample) && sample + 1 < view.end)
        .map((sample) => (
          <path key={sample} className="divider" d={`M${x(sample + 0.5)},${top}V${bottom}`} />
        ))}
      {lane.unit && (
        <text className="strong" x={2} y={(top + bottom) / 2}>
          {lane.unit}
        </text>
      )}
      {curves.map(({ tone }, index) => (
        <path key={index} className={`curve ${density} tone-${tone}`} d={paths[index]} />
      ))}
      {density === 'sparse' &&
        curves.map(({ tone, points }, index) => (
          <path key={index} className={`dots tone-${tone}`} d={dots(points)} />
        ))}
      {test && (
        <>
          <clipPath id={clip}>
            <rect x={left} y={top} width={width} height={y(test.threshold) - top} />
            <rect x={left} y={y(-test.threshold)} width={width} height={y(test.threshold) - top} />
          </clipPath>
          {density === 'bars' ? (
            <BarsBeyond
              points={curves[0]?.points ?? []}
              threshold={test.threshold}
              {...{ x, y, labelSize }}
            />
          ) : (
            <path
              className={`curve beyond ${density} tone-accent`}
              d={pathBeyond(test.threshold)}
              clipPath={`url(#${clip})`}
            />
          )}
          {density === 'sparse' && (
            <path className="dots tone-accent" d={dots(curves[0]?.points ?? [], test.threshold)} />
          )}
          <path
            className="corrected"
            d={`M${left},${y(test.corrected)}H${right}M${left},${y(-test.corrected)}H${right}`}
          />
          {marks(test.confirmed, 'confirmed', top)}
        </>
      )}
      {limit && (
        <>
          <clipPath id={clip}>
            <rect x={left} y={top} width={width} height={y(limit.value) - top} />
            <rect x={left} y={y(-limit.value)} width={width} height={bottom - y(-limit.value)} />
          </clipPath>
          <path
            className={`curve beyond ${density} tone-accent`}
            d={pathBeyond(limit.value)}
            clipPath={`url(#${clip})`}
          />
          {density === 'sparse' && (
            <path className="dots tone-accent" d={dots(curves[0]?.points ?? [], limit.value)} />
          )}
          <path
            className="corrected"
            d={(limit.isTwoSided ? [1, -1] : [1])
              .map((sign) => `M${left},${y(sign * limit.value)}H${right}`)
              .join('')}
          />
        </>
      )}
      {regions.map(({ label, box }, row) => {
        const size = textWidth(label, labelSize) + 10;
        const place = [Math.min(box.x, right - size), row === 0 ? top : bottom - labelSize - 4];
        return (
          <g key={label} transform={`translate(${place.join(' ')})`}>
            <rect className="flag" width={size} height={labelSize + 4} />
            <text className="inverse" x={size / 2} y={labelSize / 2 + 2} textAnchor="middle">
              {label}
            </text>
          </g>
        );
      })}
      {infinite.length > 0 && <path className="infinite" d={infinite.join('')} />}
      {marks(curves[0]?.undefinedAt ?? [], 'undefined', bottom - 5)}
    </g>
  );
});
