/** One method under the t-test: its runs' totals in each class, and t at each step. */
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type {
  Method,
  Observable,
  Spread,
  TimingReport,
} from '../../../../build/software/software.js';
import { Label } from '../../../ui/glyphs.tsx';
import { formatNumber } from '../../../core/text/numbers.ts';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { Title } from '../drawing/typesetting.tsx';
import { HALF } from '../scene.ts';
import { SCALAR_BITS, titleOf } from './methods.ts';
import { crossingsText, explain, OUTCOME_NAMES, outcomeOf, totalText, unitOf } from './verdicts.ts';

const [LEFT, RIGHT] = [72, HALF - 2];
const MIDDLE = (LEFT + RIGHT) / 2;
/** The fixed class rises from the axis, and the random one hangs from it. */
const TOTALS = { top: 70, axis: 138, bottom: 206 };
const CURVE = { top: 274, bottom: 444 };
const WIDEST_BIN = 40;

function Histogram({ spread: { lowest, highest, width, bins } }: { spread: Spread }): ReactNode {
  const pitch = Math.min(WIDEST_BIN, (RIGHT - LEFT - 16) / bins.length);
  const left = MIDDLE - (pitch * bins.length) / 2;
  const place = (total: number): number => left + ((total - lowest) / width + 0.5) * pitch;
  const isConstant = lowest === highest;
  const ticks = scaleLinear([lowest, highest], [0, 1])
    .ticks(pitch * bins.length > 350 ? 3 : 1)
    .filter((tick) => place(tick) > LEFT + 30 && place(tick) < RIGHT - 45);
  return (
    <>
      {(['fixed', 'random'] as const).map((name, side) => {
        const tallest = Math.max(...bins.map((bin) => bin[side] ?? 0));
        return (
          <g key={name} className={`tone-${name}`}>
            {bins.map((bin, at) => {
              const height = ((bin[side] ?? 0) / tallest) * (TOTALS.axis - TOTALS.top - 6);
              return (
                height > 0 && (
                  <rect
                    key={at}
                    className={side === 0 ? 'solid' : 'hollow'}
                    x={left + at * pitch + 1.5}
                    y={side === 0 ? TOTALS.axis - height : TOTALS.axis + 1}
                    width={pitch - 3}
                    height={height}
                  />
                )
              );
            })}
            <text
              className="soft"
              x={LEFT - 8}
              y={side === 0 ? TOTALS.top + 9 : TOTALS.bottom - 9}
              textAnchor="end"
            >
              {formatNumber(tallest)}
            </text>
          </g>
        );
      })}
      {(isConstant || ticks.length === 0 ? [lowest] : ticks).map((tick) => (
        <g key={tick}>
          <path className="rule" d={`M${place(tick)} ${TOTALS.bottom}v6`} />
          <Label className="soft" x={place(tick)} y={TOTALS.bottom + 17}>
            {isConstant && 'every run: '}
            {formatNumber(tick)}
          </Label>
        </g>
      ))}
    </>
  );
}

function Curve({
  report: { steps, threshold },
  unit,
}: {
  report: TimingReport;
  unit: string;
}): ReactNode {
  const middle = (CURVE.top + CURVE.bottom) / 2;
  if (steps.outcome === 'undefined') {
    return (
      <>
        <Label x={MIDDLE} y={middle - 42}>
          difference of the two means: 0
        </Label>
        <path className="wire" d={`M${MIDDLE - 135} ${middle - 24}h270`} />
        <Label x={MIDDLE} y={middle - 6}>
          their standard error: 0
        </Label>
        <text x={MIDDLE - 145} y={middle - 24} fontSize={22} textAnchor="end">
          t =
        </text>
        <Label className="strong" x={MIDDLE} y={middle + 44}>
          undefined at all {steps.t.length} {unit}s
        </Label>
      </>
    );
  }
  const finite = steps.t.filter(Number.isFinite).map(Math.abs);
  const y = scaleLinear([0, Math.max(2 * threshold, ...finite)], [0, middle - CURVE.top]).nice(6);
  const reach = y.clamp(true).domain()[1] ?? 0;
  const pitch = (RIGHT - LEFT - 8) / steps.t.length;
  const stems = (crossing: boolean): string =>
    steps.t
      .map((t, at) => {
        if (Number.isNaN(t) || Math.abs(t) > threshold !== crossing) return '';
        const x = LEFT + 4 + at * pitch;
        return `M${x} ${middle}v${-Math.sign(t) * y(Math.abs(t))}h${pitch > 4 ? pitch - 2 : pitch}V${middle}z`;
      })
      .join('');
  const ticks = y(threshold) > 12 && y(reach - threshold) > 30 ? [threshold, reach] : [0, reach];
  return (
    <>
      <rect
        className="band grows"
        x={LEFT}
        y={middle - y(threshold)}
        width={RIGHT - LEFT}
        height={2 * y(threshold)}
      />
      <path className="solid tone-ink" d={stems(false)} />
      <path className="solid tone-accent" d={stems(true)} />
      {[...new Set(ticks.flatMap((tick) => [tick, 0 - tick]))].map((tick) => (
        <text
          key={tick}
          className="soft"
          x={LEFT - 8}
          y={middle - Math.sign(tick) * Math.min(y(Math.abs(tick)), y(reach) - 6)}
          textAnchor="end"
        >
          {formatNumber(tick)}
        </text>
      ))}
    </>
  );
}

function Subtitle({ y, name, result }: { y: number; name: string; result: string }): ReactNode {
  return (
    <>
      <text x={0} y={y}>
        {name}
      </text>
      <text className="strong" x={RIGHT} y={y} textAnchor="end" data-testid="result">
        {result}
      </text>
    </>
  );
}

interface TestPanelProps {
  method: Method;
  window: number;
  observe: Observable;
  /** Absent while the question is being asked. */
  report: TimingReport | undefined;
}

export function TestPanel({ method, window, observe, report }: TestPanelProps): ReactNode {
  const unit = unitOf(method);
  const outcome = report && outcomeOf(report);
  const totals =
    observe === 'operations'
      ? 'How many runs took each total of operations'
      : 'How many runs had each sum of addresses';
  return (
    <>
      <Title>{titleOf(method, window)}</Title>
      <Subtitle y={54} name={totals} result={report ? totalText(report) : ''} />
      {(['fixed', 'random'] as const).map((name, side) => (
        <text
          key={name}
          className={`toned tone-${name}`}
          x={LEFT - 8}
          y={TOTALS.axis - 22 + 44 * side}
          textAnchor="end"
        >
          {name}
        </text>
      ))}
      <path className="rule" d={`M${LEFT} ${TOTALS.axis}H${RIGHT}`} />
      <Subtitle
        y={258}
        name={`t for each ${unit}’s ${observe}`}
        result={report ? crossingsText(report) : ''}
      />
      {[TOTALS, CURVE].map(({ top, bottom }) => (
        <rect
          key={top}
          className="rule"
          x={LEFT}
          y={top}
          width={RIGHT - LEFT}
          height={bottom - top}
        />
      ))}
      <text className="soft" x={LEFT} y={CURVE.bottom + 16}>
        bit {SCALAR_BITS - 1}
      </text>
      <text className="soft" x={RIGHT} y={CURVE.bottom + 16} textAnchor="end">
        bit 0
      </text>
      {report && outcome && (
        <>
          <g className={outcome === 'detected' ? 'tone-accent' : 'tone-idle'}>
            <rect className="tile" x={RIGHT - 140} y={3} width={140} height={32} rx={16} />
            <Label className="strong" x={RIGHT - 70} y={19} data-testid="outcome">
              {OUTCOME_NAMES[outcome]}
            </Label>
          </g>
          <Histogram spread={report.spread} />
          <Curve report={report} unit={unit} />
          <Paragraph x={0} y={494} width={HALF - 10}>
            {explain(method, observe, report)}
          </Paragraph>
        </>
      )}
    </>
  );
}
