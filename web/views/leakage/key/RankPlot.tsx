import { scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import { partNounOf } from '../../../core/statistics/recovery/result.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { printable } from '../../../core/text/printable.ts';
import { Figure } from '../../../ui/Figure.tsx';
import { shortened, textWidth } from '../../../ui/plots/labels.ts';
import { legendOf } from '../../../ui/plots/Legend.tsx';
import { LevelLine, TraceCountTicks } from '../../../ui/plots/logAxes.tsx';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { captionOf, partName } from './captions.ts';
import type { KeyStudy } from './definition.ts';

interface RankPlotProps extends PlotSize {
  study: KeyStudy;
  /** The part that stands out. */
  chosen?: number;
}

/** Each part's place among its guesses as traces are added. Rank 1, at the bottom, is the best. */
export function RankPlot({ study, chosen, width, height, labelSize }: RankPlotProps): ReactNode {
  const { result, record } = study;
  const { checkpoints, parts, guessCount, ranksKnownKey, target } = result;
  const noun = partNounOf(target);
  const most = checkpoints.at(-1) ?? 2;
  const legend = legendOf(
    chosen === undefined
      ? [['rival', `each ${noun}`]]
      : [
          ['chosen', partName(result, chosen).toLowerCase()],
          ['rival', `the other ${noun}s`],
        ],
    2,
    width - 4 * labelSize,
    labelSize,
  );
  const tickWidth = textWidth(formatNumber(most), labelSize);
  const [left, right] = [4 * labelSize, width - tickWidth / 2 - 6];
  const [top, bottom] = [labelSize + 14, height - legend.height - labelSize - 18];
  const fewest = Math.min(most / 2, checkpoints[0] ?? 1);
  const x = scaleLog([fewest, most], [left, right]);
  const y = scaleLog([1, guessCount], [bottom - 10, top + 6]);
  const pathOf = (ranks: number[]): string =>
    line()(checkpoints.map((traces, at) => [x(traces), y(ranks[at] ?? guessCount)])) ?? '';
  const firsts = checkpoints.map(
    (traces, at) =>
      `${parts.filter(({ ranks }) => ranks[at] === 1).length} at ${counted(traces, 'trace')}`,
  );
  const title = `Rank of the ${ranksKnownKey ? 'known key' : 'final best guess'}`;
  const source = ` · ${record.provenance}`;

  return (
    <Figure
      name="Rank against traces"
      caption={printable(captionOf(study))}
      description={`${title}. Of ${parts.length} ${noun}s, those that rank first: ${firsts.join('; ')}.`}
      width={width}
      height={height}
    >
      <g className="plot" fontSize={labelSize}>
        <text x={left} y={top / 2}>
          <tspan className="strong">
            {shortened(title, width - left - textWidth(source, labelSize), labelSize)}
          </tspan>
          <tspan className="soft">{source}</tspan>
        </text>
        <rect className="plot-area" x={left} y={top} width={right - left} height={bottom - top} />
        {[1, 4, 16, 64, 256].map((rank) => (
          <LevelLine key={rank} y={y(rank)} left={left} right={right}>
            {rank}
          </LevelLine>
        ))}
        <TraceCountTicks {...{ x, top, bottom, labelSize }} />
        <text className="soft" x={right} y={bottom + 1.5 * labelSize + 20} textAnchor="end">
          Traces
        </text>
        {parts.map(({ ranks }, part) => (
          <path key={part} className="curve tone-rival" d={pathOf(ranks)} />
        ))}
        {chosen !== undefined && (
          <path className="curve heavy tone-accent" d={pathOf(parts[chosen]?.ranks ?? [])} />
        )}
        <g transform={`translate(0 ${height - legend.height})`}>{legend.drawing}</g>
      </g>
    </Figure>
  );
}
