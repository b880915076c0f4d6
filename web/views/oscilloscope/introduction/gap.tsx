/** How one cycle's t is made from the gap and the noise, a line of arithmetic at a time. */
import { extent } from 'd3-array';
import { format } from 'd3-format';
import type { ReactNode } from 'react';
import type { Trace } from '../../../core/first-trace/measure.ts';
import { CLASS_NAMES } from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { split } from '../../../ui/deck/PlotSlide.tsx';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { Chart, scatter } from '../../../ui/plots/Chart.tsx';
import { LINE_HEIGHT, Lines, linesOf } from '../../../ui/plots/Lines.tsx';
import { comparisonAt } from './comparison.ts';
import type { Comparison } from './comparison.ts';
import { CYCLES } from './deck.ts';
import { resultAt } from './stage.ts';
import type { Stage } from './stage.ts';

const hundredths = format('.2f');
const thousandths = format('.3f');
const tenths = format('.1f');

type Row = readonly [name: string, working: string];

function arithmeticOf({ classes, gap, standardError, t }: Comparison): Row[] {
  const [fixed, random] = classes;
  const terms = classes.map(
    ({ spread, traces }) => `${hundredths(spread)}² ÷ ${formatNumber(traces)}`,
  );
  const subtracted = random.mean < 0 ? `(${hundredths(random.mean)})` : hundredths(random.mean);
  return [
    ['Gap between the averages', `${hundredths(fixed.mean)} − ${subtracted} = ${hundredths(gap)}`],
    [
      'Spread of one measurement',
      `fixed ${hundredths(fixed.spread)}, random ${hundredths(random.spread)}`,
    ],
    ['Standard error of the gap', `√(${terms.join(' + ')}) = ${thousandths(standardError)}`],
    [
      't = gap ÷ standard error',
      `${hundredths(gap)} ÷ ${thousandths(standardError)} ≈ ${tenths(t)}`,
    ],
  ];
}

function headingOf({ settings }: Stage, { gap, standardError, t }: Comparison): string {
  const { at, cycle, traces } = settings;
  const headings = [
    `In cycle ${cycle}, the two averages are ${hundredths(Math.abs(gap))} apart after ${traces} traces. Is that a leak, or only chance?`,
    'That depends on how much single measurements scatter. Their spread is their standard deviation.',
    `An average scatters less than one measurement. Chance alone makes gaps of about ${thousandths(standardError)}: the standard error.`,
    `t says how many standard errors wide the gap is. Here t = ${tenths(t)}.`,
  ];
  return (
    headings[at] ??
    `After ${formatNumber(traces)} traces, the standard error in cycle ${cycle} has shrunk to ${thousandths(standardError)}. The gap is ${hundredths(gap)}, so t = ${tenths(t)}.`
  );
}

function Arithmetic({ rows, box, size }: { rows: Row[]; box: Box; size: number }): ReactNode {
  const pitch = box.height / 4;
  const large = Math.max(size, Math.min(1.3 * size, box.width / 24, pitch / 2.8));
  return rows.map(([name, working], row) => {
    const y = box.y + row * pitch;
    const isLast = row === rows.length - 1;
    return (
      <g key={name} data-testid="arithmetic" className={isLast ? 'tone-accent' : undefined}>
        <Lines className="soft" lines={[name]} x={box.x} y={y} size={size} />
        <Lines
          className="strong toned"
          lines={linesOf(working, box.width, large)}
          {...{ x: box.x, y: y + LINE_HEIGHT * size, size: large }}
        />
      </g>
    );
  });
}

interface CloudsProps {
  stage: Stage;
  comparison: Comparison;
  box: Box;
  size: number;
}

function Clouds({ stage: { quarter, settings }, comparison, box, size }: CloudsProps): ReactNode {
  const { cycle, traces, step } = settings;
  const valueOf = ({ samples }: Trace): number => samples[cycle - quarter.firstCycle] ?? 0;
  const [least = 0, most = 0] = extent(quarter.traces, valueOf);
  const { classes } = comparison;
  return (
    <Chart
      {...{ box, size }}
      title={`Power in cycle ${cycle}, in flips`}
      axis=""
      columns={[0, 1]}
      labelsOf={(side) => [`${formatNumber(classes[side]?.traces ?? 0)} ${CLASS_NAMES[side]}`]}
      domain={[least - 1, most + 1]}
    >
      {({ x, y, pitch }) => {
        const [fixed = 0, random = 0] = classes.map(({ mean }) => y(mean));
        return (
          <>
            {quarter.traces.slice(0, traces).map((trace, index) => (
              <circle
                key={index}
                className={`faint tone-${CLASS_NAMES[trace.label]} ${trace.label ? 'hollow' : 'solid'}`}
                {...{ cx: x(trace.label + 0.6 * scatter(index)), cy: y(valueOf(trace)), r: 3.5 }}
              />
            ))}
            {classes.map(({ mean, spread, standardError }, side) => {
              const reach = step === 0 ? 0 : step === 1 ? spread : standardError;
              const span = { x: x(side - 0.35), width: 0.7 * pitch };
              return (
                <g key={side} className={`tone-${CLASS_NAMES[side]}`}>
                  <rect
                    className="reach"
                    {...span}
                    y={y(mean + reach)}
                    height={2 * (y(0) - y(reach))}
                  />
                  <path
                    className="wire"
                    d={`M${x(side ? 0.5 : -0.35)},${y(mean)}h${0.85 * pitch}`}
                  />
                </g>
              );
            })}
            <g className="tone-accent">
              <path className="wire" d={`M${x(0.5)},${fixed}V${random}`} />
              <text
                className="strong toned"
                {...{ x: x(0.5), y: Math.min(fixed, random) - size, textAnchor: 'middle' }}
              >
                gap
              </text>
            </g>
          </>
        );
      }}
    </Chart>
  );
}

export function gapSlide(stage: Stage): Slide {
  const { quarter, settings, set } = stage;
  const { cycle, traces, step } = settings;
  const comparison = comparisonAt(resultAt(quarter, traces), cycle - quarter.firstCycle, 2);
  const rows = arithmeticOf(comparison).slice(0, step + 1);
  const kept = quarter.traces.length;
  const band = step === 1 ? 'spread' : 'standard error';
  return {
    heading: headingOf(stage, comparison),
    note: [
      `A dot is one trace${traces > kept ? ` (the first ${kept} are drawn)` : ''}, and a line is a class’s average.`,
      step > 0 ? `A band reaches one ${band} to each side.` : '',
      step === 3 ? 't is computed before any rounding.' : '',
    ].join(' '),
    description: rows.map((row) => `${row.join(': ')}.`).join(' '),
    stacked: true,
    readout: `${formatNumber(traces)} traces`,
    controls: (
      <Choice
        label="Cycle"
        value={cycle}
        options={CYCLES.map((each) => [each, `Cycle ${each}`])}
        onChange={(chosen) => set({ cycle: chosen })}
      />
    ),
    draw(canvas) {
      const [left, right] = split(canvas, 0.52);
      return (
        <>
          <Clouds {...{ stage, comparison, box: left, size: canvas.size }} />
          <Arithmetic {...{ rows, box: right, size: canvas.size }} />
        </>
      );
    },
  };
}
