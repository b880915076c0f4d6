import type { ReactNode } from 'react';
import { sampleInFiles } from '../../../core/statistics/axis.ts';
import { CLASS_NAMES } from '../../../core/statistics/captions.ts';
import type { JointDistributions } from '../../../core/statistics/joint.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { printable } from '../../../core/text/printable.ts';
import { Figure } from '../../../ui/Figure.tsx';
import type { NamedResult } from '../../../ui/plots/lanes.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';

interface JointPlotProps extends PlotSize {
  joint: JointDistributions;
  of: NamedResult;
}

const correlationText = (value = NaN): string =>
  Number.isNaN(value) ? 'undefined' : formatNumber(Number(value.toFixed(3)));

/** Each class's traces by their values at two samples, on the same axes and in the same shades. */
export function JointPlot({ joint, of, width, height, labelSize }: JointPlotProps): ReactNode {
  const { bins, shares, correlations } = joint;
  const [across = '', up = ''] = joint.axes.map(
    ({ sample }) => `sample ${formatNumber(sampleInFiles(sample, of.result.tested.preprocessed))}`,
  );
  const line = labelSize + 5;
  const side = Math.min((width - line) / 2 - 6, height - 3 * line - 4);
  const [cell, top] = [side / bins, (height - side - line) / 2 - 2];
  const fullest = Math.max(...shares.flatMap((each) => [...each]));
  const summary = CLASS_NAMES.map(
    (name, side) => `${correlationText(correlations[side])} in the ${name} class`,
  );

  return (
    <Figure
      name="Joint distributions"
      caption={printable(
        `${of.name}: how many traces have each pair of values, and their correlation r; ${of.provenance}.`,
      )}
      description={`The values at ${across} and ${up} have a correlation of ${summary.join(', and ')}.`}
      {...{ width, height }}
    >
      <g className="plot" fontSize={labelSize}>
        {CLASS_NAMES.map((name, panel) => (
          <g
            key={name}
            className={`tone-${name}`}
            transform={`translate(${line + panel * (side + 8)} ${top})`}
          >
            <text className="strong" x={side / 2} y={-line / 2} textAnchor="middle">
              {name}
            </text>
            {Array.from(
              shares[panel] ?? [],
              (share, at) =>
                share > 0 && (
                  <rect
                    key={at}
                    className="joint-cell"
                    x={(at % bins) * cell}
                    y={side - (Math.floor(at / bins) + 1) * cell}
                    width={cell}
                    height={cell}
                    opacity={(share / fullest) ** 0.7}
                    shapeRendering="crispEdges"
                  />
                ),
            )}
            <rect className="plot-area" width={side} height={side} />
            <text x={side / 2} y={side + 1.5 * line + 2} textAnchor="middle">
              {side > 8.5 * labelSize ? 'correlation' : 'r ='}{' '}
              {correlationText(correlations[panel])}
            </text>
          </g>
        ))}
        <text
          className="soft"
          x={line + side + 4}
          y={top + side + line / 2 + 2}
          textAnchor="middle"
        >
          Value at {across}
        </text>
        <text
          className="soft"
          transform={`translate(${line / 2 - 2} ${top + side / 2}) rotate(-90)`}
          textAnchor="middle"
        >
          At {up}
        </text>
      </g>
    </Figure>
  );
}
