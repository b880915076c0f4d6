/** One guess's predicted flips, plotted against the recorded power. */
import { extent, sum } from 'd3-array';
import { format } from 'd3-format';
import {
  digitText,
  PREDICTED_BITS,
  SHOWN_TRACES,
} from '../../../core/attack/introduction/digit.ts';
import { countOnes } from '../../../core/bits.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { Chart, scatter } from '../../../ui/plots/Chart.tsx';
import { GuessChoice, testOf } from './stage.tsx';
import type { Stage } from './stage.tsx';

/** With fewer, a column's average would be one dot again. */
const FEWEST_AVERAGED = 10;
const tenths = format('.1f');

export function compareSlide(stage: Stage): Slide {
  const { guess, traces } = stage.settings;
  const { correlation = 0, groups = [] } = testOf(stage).guesses[guess] ?? {};
  const [averaged, zoomed] = [traces >= FEWEST_AVERAGED, traces > SHOWN_TRACES];
  const centre = {
    toggles: sum(groups, (group) => group.toggles * group.traces) / traces,
    mean: sum(groups, (group) => group.mean * group.traces) / traces,
  };
  const expected = (toggles: number): number => centre.mean + toggles - centre.toggles;
  const [least = 0, most = 0] = extent(
    zoomed
      ? [expected(-0.5), expected(PREDICTED_BITS + 0.5), ...groups.map(({ mean }) => mean)]
      : stage.predictions.map(({ measured }) => measured),
  );
  const score = `correlation is ${format('.3f')(correlation)}`;

  function heading(): string {
    if (!averaged)
      return `Each trace is a dot. Its column is the number of flips that ${digitText(guess)} predicts, and its height is the recorded power.`;
    return zoomed
      ? `Correlation scores how well the power rises with the prediction. For ${digitText(guess)}, after ${formatNumber(traces)} traces, the ${score}.`
      : `If ${digitText(guess)} is right, traces with more predicted flips draw more power on average. With ${traces} traces, the ${score}.`;
  }
  const line = 'A right guess follows the dashed line: one more unit of power for each flip.';
  return {
    heading: heading(),
    note: averaged
      ? `${zoomed ? 'Only each column’s average is drawn, on a finer scale.' : 'Small dots are traces, and large dots each column’s average.'} ${line}`
      : 'These are the three traces of the last scene.',
    description: `Average power by predicted flips: ${groups.map(({ toggles, mean }) => `${tenths(mean)} for ${toggles}`).join(', ')}.`,
    readout: `${formatNumber(traces)} traces`,
    controls: <GuessChoice {...stage} />,
    draw: (canvas) => (
      <Chart
        {...{ box: canvas, size: canvas.size }}
        title={`Recorded power in cycle ${stage.cycle}`}
        axis={`Flips that the guess ${digitText(guess)} predicts, and under them the number of traces`}
        columns={[0, PREDICTED_BITS]}
        labelsOf={(column) => [
          canvas.narrow ? String(column) : `${column} ${column === 1 ? 'flip' : 'flips'}`,
          formatNumber(groups.find(({ toggles }) => toggles === column)?.traces ?? 0),
        ]}
        domain={[least - 0.5, most + 0.5]}
      >
        {({ x, y }) => {
          const { size } = canvas;
          return (
            <>
              {!zoomed &&
                stage.predictions.slice(0, traces).map(({ toggles, measured }, trace) => {
                  const across = countOnes([toggles[guess] ?? 0]);
                  const [cx, cy] = [x(across + (averaged ? 0.5 * scatter(trace) : 0)), y(measured)];
                  return averaged ? (
                    <circle key={trace} className="solid faint" {...{ cx, cy }} r={3} />
                  ) : (
                    <g key={trace}>
                      <circle className="solid" {...{ cx, cy }} r={size / 3} />
                      <text
                        x={cx + (across > 3 ? -0.7 : 0.7) * size}
                        y={cy}
                        textAnchor={across > 3 ? 'end' : 'start'}
                      >
                        Trace {trace + 1}
                      </text>
                    </g>
                  );
                })}
              {averaged && (
                <>
                  <path
                    className="rule"
                    d={`M${[-0.4, PREDICTED_BITS + 0.4].map((at) => [x(at), y(expected(at))].join()).join('L')}`}
                  />
                  <g className="tone-accent">
                    <path
                      className="wire"
                      d={`M${groups.map(({ toggles, mean }) => [x(toggles), y(mean)].join()).join('L')}`}
                    />
                    {groups.map(({ toggles, mean }) => (
                      <g key={toggles} transform={`translate(${x(toggles)} ${y(mean)})`}>
                        <circle className="solid" r={size / 2} />
                        <text
                          className="strong toned bar-value"
                          y={-1.2 * size}
                          textAnchor="middle"
                        >
                          {tenths(mean)}
                        </text>
                      </g>
                    ))}
                  </g>
                </>
              )}
            </>
          );
        }}
      </Chart>
    ),
  };
}
