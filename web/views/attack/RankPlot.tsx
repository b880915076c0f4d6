import { scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';
import { Figure } from '../../ui/Figure.tsx';
import { detailArea, Grid, pathOf, traceAxis, TraceLabels } from './axes.tsx';
import type { AttemptFigureProps } from './figure.ts';
import type { Score } from '../../core/attack/score.ts';
import { captionOf, trialName } from './captions.ts';

function firstsOf({ ranks }: Score): number {
  return ranks.filter(({ rank }) => rank === 1).length;
}

/** For each piece, where its true value stands among the guesses. */
export function RankPlot(props: AttemptFigureProps): ReactNode {
  const { trial, scores, conditions, width, height, labelSize } = props;
  const last = scores.at(-1);
  const ranks = last?.ranks ?? [];
  const most = Math.max(16, ...ranks.map(({ guesses }) => guesses));
  const area = detailArea(props, conditions.budget);
  const axis = traceAxis(area, conditions.budget, labelSize);
  const y = scaleLog([1, most], [area.bottom - 8, area.top + 4]);
  const levels = [0, 1, 2, 3, 4].map((quarter) => Math.round(most ** (quarter / 4)));
  const meanHeight = (score: Score): number =>
    score.ranks.reduce((sum, { rank }) => sum + y(rank), 0) / score.ranks.length;
  const history = scores.map((score) => `${firstsOf(score)} at ${formatNumber(score.traces)}`);

  return (
    <Figure
      name="Guess ranks"
      caption={captionOf(
        `The rank of each piece’s true value among its guesses, and their geometric mean: ${trialName(trial)}`,
        conditions,
      )}
      description={
        last
          ? `Of ${ranks.length} pieces, those whose true value ranks first, by simulated traces: ${history.join('; ')}.`
          : 'No piece has been guessed yet.'
      }
      width={width}
      height={height}
    >
      <g className="plot attack-plot" fontSize={labelSize}>
        <text className="strong" y={area.top / 2}>
          Rank of each piece’s true value
        </text>
        <text className="soft" x={width - 1} y={area.top / 2} textAnchor="end">
          {last &&
            `${firstsOf(last)} of ${ranks.length} ${firstsOf(last) === 1 ? 'is' : 'are'} first`}
        </text>
        <Grid {...{ area, axis, y, levels }} />
        {ranks.map(({ column, rank }, piece) => (
          <g key={piece} className={`lane-${column + 1}`}>
            <path
              className="curve piece"
              d={pathOf(scores, axis.x, (score) => y(score.ranks[piece]?.rank ?? 1))}
            />
            <circle className="solid" cx={axis.x(last?.traces ?? 1)} cy={y(rank)} r={3} />
          </g>
        ))}
        <path className="curve heavy" d={pathOf(scores, axis.x, meanHeight)} />
        <TraceLabels {...{ area, axis, labelSize }} />
        <g transform={`translate(0 ${area.bottom + 1.5 * labelSize + 11})`}>
          <path className="curve heavy" d="M2,0h22" />
          <text className="soft" x={30}>
            average rank
          </text>
        </g>
      </g>
    </Figure>
  );
}
