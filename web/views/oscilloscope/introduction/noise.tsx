/** The same encryption, measured again and again. */
import { mean } from 'd3-array';
import { format } from 'd3-format';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { scatter } from '../../../ui/plots/Chart.tsx';
import { CycleChart } from './CycleChart.tsx';
import { CYCLES } from './deck.ts';
import type { Stage } from './stage.ts';

const MOST_TRACES = 100;

function headingOf(traces: number, error: string): string {
  if (traces === 1)
    return 'A real measurement adds noise, so each dot misses the number of flips by a random amount.';
  if (traces === 2)
    return 'The same encryption, measured again. The flips are the same, but the noise is new.';
  return `Averaging cancels noise. With ${traces} measurements, no cycle’s average is more than ${error} from its true number of flips.`;
}

export function noiseSlide({ quarter, clean, noise, settings: { traces } }: Stage): Slide {
  const all = quarter.traces.filter(({ label }) => label === 0).slice(0, MOST_TRACES);
  const averaged = traces > 2;
  const shown = all.slice(averaged ? 0 : traces - 1, traces);
  const values = clean.map((_, place) => mean(shown, ({ samples }) => samples[place]) ?? 0);
  const errors = values.map((value, place) => value - (clean[place] ?? 0));
  const [write, signed] = averaged ? [format('.1f'), format('+.1f')] : [formatNumber, format('+d')];
  const worst = write(Math.max(...errors.map(Math.abs)));
  return {
    heading: headingOf(traces, worst),
    note: `Bars are the flips. ${averaged ? 'Small dots are the measurements, and large dots their averages' : 'Dots are what was measured'}. The noise’s typical size (standard deviation) is ${noise}.`,
    description: `Flips: ${clean.join(', ')}. Measured: ${values.map((value) => write(value)).join(', ')}.`,
    readout: averaged ? `${traces} measurements` : `Measurement ${traces}`,
    draw: (canvas) => (
      <CycleChart
        {...{ box: canvas, size: canvas.size }}
        title="Measured power, in flips"
        values={all.flatMap(({ samples }) => samples)}
        row={{
          name: averaged ? 'the noise that is left' : 'the noise',
          texts: errors.map((error) => signed(error)),
        }}
      >
        {({ x, y, pitch }) =>
          CYCLES.map((cycle, place) => {
            const [flips = 0, value = 0] = [clean[place], values[place]];
            const away = (value >= flips ? -1.1 : 1.1) * canvas.size;
            return (
              <g key={cycle}>
                <rect
                  className="part tone-idle"
                  {...{ x: x(cycle - 0.36), width: 0.72 * pitch }}
                  {...{ y: y(flips), height: y(0) - y(flips) }}
                />
                {!canvas.narrow && (
                  <text className="soft" x={x(cycle - 0.33)} y={y(flips) + 0.75 * canvas.size}>
                    {flips}
                  </text>
                )}
                <g className="tone-fixed">
                  {averaged &&
                    shown.map(({ samples }, index) => (
                      <circle
                        key={index}
                        className="solid faint"
                        {...{ cx: x(cycle + 0.3 * scatter(index)), cy: y(samples[place] ?? 0) }}
                        r={2.5}
                      />
                    ))}
                  <path className="wire" d={`M${x(cycle)},${y(flips)}V${y(value)}`} />
                  <circle className="solid" cx={x(cycle)} cy={y(value)} r={canvas.size / 2} />
                  <text
                    className="strong bar-value"
                    {...{ x: x(cycle), y: y(value) + away, textAnchor: 'middle' }}
                  >
                    {write(value)}
                  </text>
                </g>
              </g>
            );
          })
        }
      </CycleChart>
    ),
  };
}
