/** The averages of the fixed and the random class, which separate as traces are added. */
import { format } from 'd3-format';
import type { ReactNode } from 'react';
import { CLASS_NAMES } from '../../../core/statistics/captions.ts';
import { listed } from '../../../core/text/listed.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import type { ChartArea } from '../../../ui/plots/Chart.tsx';
import { comparisonAt } from './comparison.ts';
import type { ClassFigures, Comparison } from './comparison.ts';
import { CycleChart } from './CycleChart.tsx';
import { COUNTS, CYCLES } from './deck.ts';
import { resultAt } from './stage.ts';
import type { Stage } from './stage.ts';

/** A band reaches this many standard errors to each side of its average. */
const REACH = 2;
const tenths = format('.1f');

function meansDiffer({ classes: [fixed, random], gap }: Comparison): boolean {
  return Math.abs(gap) > REACH * (fixed.standardError + random.standardError);
}

function headingOf(traces: number, comparisons: Comparison[]): string {
  if (traces === COUNTS[0])
    return 'Does the power depend on the input? Record two classes of traces: one always has the same input, and the other a random one.';
  const parted = CYCLES.filter((_, place) => comparisons[place] && meansDiffer(comparisons[place]));
  const after = `After ${formatNumber(traces)} traces`;
  return parted.length === 0
    ? `${after}, the two averages differ, but their bands overlap in every cycle. It may all be chance.`
    : `${after}, the two classes’ averages clearly differ in cycle${parted.length > 1 ? 's' : ''} ${listed(parted.map(String))}.`;
}

interface AverageProps extends ClassFigures {
  cycle: number;
  side: number;
  area: ChartArea;
  size: number;
  labelled: boolean;
}

function Average(props: AverageProps): ReactNode {
  const { cycle, side, mean, standardError, area, size, labelled } = props;
  const { x, y, pitch } = area;
  const [left, width] = [x(cycle + (side - 1) * 0.42), 0.42 * pitch];
  const top = Math.max(area.top, y(mean + REACH * standardError));
  const bottom = Math.min(area.bottom, y(mean - REACH * standardError));
  const middle = left + width / 2;
  return (
    <g className={`tone-${CLASS_NAMES[side]}`}>
      <rect className="reach" x={left} y={top} width={width} height={bottom - top} />
      <path className="wire" d={`M${left},${y(mean)}h${width}`} />
      <circle className={side ? 'hollow' : 'solid'} cx={middle} cy={y(mean)} r={size / 3} />
      {labelled && cycle === CYCLES[1] && (
        <text
          className="toned"
          x={side ? left + 2 : left + width - 4}
          y={bottom + size}
          textAnchor={side ? 'start' : 'end'}
        >
          {CLASS_NAMES[side]}
        </text>
      )}
      {labelled && (
        <text className="strong toned" x={middle} y={y(mean) - 1.1 * size} textAnchor="middle">
          {tenths(mean)}
        </text>
      )}
    </g>
  );
}

export function classesSlide({ quarter, settings: { traces } }: Stage): Slide {
  const comparisonsAt = (count: number): Comparison[] =>
    CYCLES.map((_, place) => comparisonAt(resultAt(quarter, count), place, 1));
  const comparisons = comparisonsAt(traces);
  const [fixed, random] = resultAt(quarter, traces).classCounts.map(formatNumber);
  const gaps = comparisons.map(({ gap }) => format('+.1f')(gap));
  return {
    heading: headingOf(traces, comparisons),
    note: `Solid dots, on the left: the average of ${fixed} traces with the fixed input. Hollow dots: ${random} with a random block counter. A band shows how far chance may have moved its average.`,
    description: `The gaps, fixed minus random, from cycle ${CYCLES[0]} on: ${gaps.join(', ')}.`,
    readout: `${formatNumber(traces)} traces`,
    draw: (canvas) => (
      <CycleChart
        {...{ box: canvas, size: canvas.size }}
        title="Average power of each class, in flips"
        values={COUNTS.flatMap(comparisonsAt).flatMap(({ classes }) =>
          classes.flatMap(({ mean }) => [mean, 1.15 * mean]),
        )}
        row={{ name: 'the gap: fixed minus random', texts: gaps }}
      >
        {(area) =>
          CYCLES.flatMap((cycle, place) =>
            comparisons[place]?.classes.map((figures, side) => (
              <Average
                key={`${cycle} ${side}`}
                {...{ ...figures, cycle, side, area, size: canvas.size }}
                labelled={!canvas.narrow}
              />
            )),
          )
        }
      </CycleChart>
    ),
  };
}
