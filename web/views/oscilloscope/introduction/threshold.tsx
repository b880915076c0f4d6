/** Why t is compared with 4.5: how large it gets by chance in a thousand cycles. */
import { max } from 'd3-array';
import { format } from 'd3-format';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { Chart } from '../../../ui/plots/Chart.tsx';
import { resultAt } from './stage.ts';
import type { Stage } from './stage.ts';

/** The two-sided tails of the normal distribution. */
const CHANCE_NOTES = {
  low: 'In theory, chance takes t beyond ±2 in about 1 cycle of 22.',
  usual: 'In theory, chance takes t beyond ±4.5 in about 1 cycle of 150,000.',
};

export function thresholdSlide(stage: Stage): Slide {
  const { traces, control, limit: low } = stage.settings;
  const measurement = control ? stage.control : stage.block;
  const { firstCycle } = measurement;
  const { orders, threshold } = resultAt(measurement, traces);
  const limit = low ?? threshold;
  const values = [...(orders[0]?.t ?? [])];
  const beyond = values.filter((t) => Math.abs(t) > limit).length;
  const largest = max(values, Math.abs) ?? 0;
  const reach = 1.05 * Math.max(largest, threshold + 1);
  const tally = `${beyond === 0 ? 'none' : formatNumber(beyond)} of ${counted(values.length, 'cycle')}`;

  function heading(): string {
    if (low)
      return `Give both classes the same input, so that any gap is chance. t still passes ±${low} in ${tally}: false alarms.`;
    return control
      ? `So the test puts its threshold at ±${limit}. With the same input in both classes, t passes that in ${tally}.`
      : `Now fixed against random inputs again. t passes ±${limit} in ${tally}, so this circuit’s power depends on its data.`;
  }
  const key = `A dot is one cycle’s t. Large dots are beyond ±${limit}.`;
  return {
    heading: heading(),
    note: `${key} ${control ? CHANCE_NOTES[low ? 'low' : 'usual'] : 'The scale has changed to fit them.'}`,
    description: `The largest size of t is ${format('.1f')(largest)}.`,
    readout: control ? 'Same inputs' : 'Fixed against random',
    draw: (canvas) => (
      <Chart
        {...{ box: canvas, size: canvas.size }}
        title={`t in every cycle of one block’s encryption, from ${formatNumber(traces)} traces`}
        axis="Clock cycle"
        columns={[firstCycle, firstCycle + values.length - 1]}
        domain={[-reach, reach]}
      >
        {({ x, y, left, right }) => (
          <>
            <rect
              className="band faint"
              x={left}
              y={y(limit)}
              width={right - left}
              height={y(-limit) - y(limit)}
            />
            {values.map((t, place) => {
              const isBeyond = Math.abs(t) > limit;
              return (
                <circle
                  key={place}
                  className={isBeyond ? 'solid tone-accent' : 'solid faint'}
                  {...{ cx: x(firstCycle + place), cy: y(t) }}
                  r={(isBeyond ? 0.24 : 0.14) * canvas.size}
                />
              );
            })}
            <path
              className="rule"
              d={`M${left},${y(limit)}H${right}M${left},${y(-limit)}H${right}`}
            />
          </>
        )}
      </Chart>
    ),
  };
}
