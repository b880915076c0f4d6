import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { textWidth } from '../../ui/plots/labels.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { Figure } from '../../ui/Figure.tsx';
import { range } from '../../core/range.ts';
import { detailArea, Grid, pathOf, traceAxis, TraceLabels } from './axes.tsx';
import type { AttemptFigureProps } from './figure.ts';
import { COLUMNS } from '../../core/attack/score.ts';
import type { Score } from '../../core/attack/score.ts';
import { captionOf, trialName } from './captions.ts';

const DASHES = [undefined, '9 6', '1 6', '10 6 1 6'];

/** About the best correlation that so many guesses would find in pure noise. */
function chanceOf({ tried, traces }: Score): number {
  return Math.sqrt((2 * Math.log(Math.max(1, tried / COLUMNS))) / traces);
}

/** The correlation of the annealing's best guess. For the true key it stays above that of chance. */
export function CorrelationPlot(props: AttemptFigureProps): ReactNode {
  const { trial, scores, conditions, width, height, labelSize } = props;
  const [first, last] = [scores[0], scores.at(-1)];
  const area = detailArea(props, conditions.budget);
  const axis = traceAxis(area, conditions.budget, labelSize);
  const highest = Math.max(0.6, ...scores.flatMap(({ correlations }) => correlations));
  const y = scaleLinear([0, highest], [area.bottom - 4, area.top + 4]).clamp(true);
  const chance = pathOf(scores, axis.x, (score) => y(chanceOf(score)));
  const keyPitch = textWidth('4', labelSize) + 40;

  return (
    <Figure
      name="Correlation"
      caption={captionOf(
        `The correlation of each column’s best guess with the trace: ${trialName(trial)}`,
        conditions,
      )}
      description={
        last
          ? `After ${formatNumber(last.traces)} simulated traces and ${formatNumber(last.tried)} guesses, the columns’ best correlations are ${last.correlations.map((value) => value.toFixed(2)).join(', ')}. Chance would give an estimated ${chanceOf(last).toFixed(2)}.`
          : 'No column has been guessed yet.'
      }
      width={width}
      height={height}
    >
      <g className="plot attack-plot" fontSize={labelSize}>
        <text className="strong" y={area.top / 2}>
          Correlation of each column’s best guess
        </text>
        <text className="soft" x={width - 1} y={area.top / 2} textAnchor="end">
          {last && `${formatNumber(last.tried)} guesses`}
        </text>
        <Grid {...{ area, axis, y }} levels={y.ticks(3)} />
        {first && last && (
          <>
            <path
              className="band"
              d={`${chance}L${axis.x(last.traces)},${y(0)}H${axis.x(first.traces)}z`}
            />
            <text className="soft" x={area.left + 8} y={y(0) - 0.8 * labelSize}>
              chance, estimated
            </text>
          </>
        )}
        {range(COLUMNS).map((column) => {
          const heightOf = ({ correlations }: Score): number => y(correlations[column] ?? 0);
          const stroke = { className: 'curve heavy', strokeDasharray: DASHES[column] };
          return (
            <g key={column} className={`lane-${column + 1}`}>
              <path {...stroke} d={pathOf(scores, axis.x, heightOf)} />
              {last && (
                <circle className="solid" cx={axis.x(last.traces)} cy={heightOf(last)} r={4} />
              )}
              <g
                transform={`translate(${column * keyPitch} ${area.bottom + 1.5 * labelSize + 11})`}
              >
                <path {...stroke} d="M2,0h24" />
                <text className="soft" x={31}>
                  {column + 1}
                </text>
              </g>
            </g>
          );
        })}
        <TraceLabels {...{ area, axis, labelSize }} />
      </g>
    </Figure>
  );
}
