import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { cycleAt, startOfCycle } from '../../core/power/positions.ts';
import type { Description } from '../../core/power/recorder.ts';
import { range } from '../../core/range.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { textWidth } from '../../ui/plots/labels.ts';
import type { Underlay, UnderlayFrame } from '../../ui/plots/StackedPlot.tsx';
import { clamp } from '../../ui/plots/viewport.ts';

/** In label sizes. */
const [GAP, ROW] = [0.3, 1.4];
/** Narrower cycles are only numbered. */
const LEAST_BOX_PIXELS = 5;

interface CycleRowProps {
  description: Description;
  cursor: number | undefined;
  labelSize: number;
  frame: UnderlayFrame;
}

function CycleRow({ description, cursor, labelSize, frame }: CycleRowProps): ReactNode {
  const { x, left, right, view } = frame;
  const [first, last] = [cycleAt(description, view.start), cycleAt(description, view.end - 1)];
  const edge = (cycle: number): number =>
    clamp(x(startOfCycle(description, cycle) - 0.5), left, right);
  const across = (cycle: number): { x: number; width: number } => ({
    x: edge(cycle),
    width: edge(cycle + 1) - edge(cycle),
  });
  const middle = (cycle: number): number => (edge(cycle) + edge(cycle + 1)) / 2;
  const row = { y: GAP * labelSize, height: ROW * labelSize };
  const baseline = row.y + row.height / 2;

  const count = last - first + 1;
  const boxed =
    count * LEAST_BOX_PIXELS < right - left ? range(count).map((place) => first + place) : [];
  const labelWidth =
    Math.max(...[first, last].map((cycle) => textWidth(formatNumber(cycle), labelSize))) + 8;
  const room = (right - left) / labelWidth;
  const numbered = (count <= room ? boxed : ticks(first, last, room / 2.5)).filter(
    (cycle) =>
      Number.isInteger(cycle) &&
      middle(cycle) - labelWidth / 2 > left - 4 &&
      middle(cycle) + labelWidth / 2 < right + 4,
  );
  return (
    <g className="cycle-row">
      <text className="soft" x={left - 8} y={baseline} textAnchor="end">
        Cycle
      </text>
      <rect className="even" x={left} width={right - left} {...row} />
      {boxed
        .filter((cycle) => cycle % 2 !== 0)
        .map((cycle) => (
          <rect key={cycle} className="odd" {...across(cycle)} {...row} />
        ))}
      {cursor !== undefined && (
        <rect className="chosen" {...across(cycleAt(description, cursor))} {...row} />
      )}
      {numbered.map((cycle) => (
        <text key={cycle} x={middle(cycle)} y={baseline} textAnchor="middle">
          {formatNumber(cycle)}
        </text>
      ))}
    </g>
  );
}

/** With a probe, the axis counts samples, so a row of cycles goes under whatever else lies `above` it. */
export function withCycleRow(
  description: Description,
  cursor: number | undefined,
  labelSize: number,
  above?: Underlay,
): Underlay | undefined {
  const { sampling, firstCycle } = description;
  if (!sampling) return above;
  const { height = 0, left = 0, right = 12 } = above ?? {};
  const text = `A cycle has ${sampling.samplesPerCycle} samples, and the first is cycle ${formatNumber(firstCycle)}.`;
  return {
    height: height + (GAP + ROW) * labelSize,
    left: Math.max(left, textWidth('Cycle', labelSize) + 14),
    right,
    description: above ? `${above.description} ${text}` : text,
    draw: (frame) => (
      <>
        {above?.draw(frame)}
        <g transform={`translate(0 ${height})`}>
          <CycleRow {...{ description, cursor, labelSize, frame }} />
        </g>
      </>
    ),
  };
}
