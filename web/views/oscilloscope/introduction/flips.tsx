/** One trace, drawn cycle by cycle under the register whose bits flip. */
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { binary } from '../../../core/bits.ts';
import type { Write } from '../../../core/first-trace/writes.ts';
import { range } from '../../../core/range.ts';
import { counted } from '../../../core/text/numbers.ts';
import { BitRow } from '../../../ui/BitRow.tsx';
import type { Canvas, Slide } from '../../../ui/deck/PlotSlide.tsx';
import type { ChartArea } from '../../../ui/plots/Chart.tsx';
import { textWidth } from '../../../ui/plots/labels.ts';
import { CycleChart } from './CycleChart.tsx';
import type { Stage } from './stage.ts';

const WORD_BITS = 32;

const rowHeight = ({ size, height, narrow }: Canvas): number =>
  narrow ? 1.6 * size : Math.max(1.5 * size, Math.min(2.6 * size, height / 12));
/** On a narrow screen, a word's two halves stand one above the other. */
const partsOf = ({ narrow }: Canvas): number => (narrow ? 2 : 1);
const partHeight = (canvas: Canvas): number => 3 * rowHeight(canvas) + canvas.size / 2;

function Register(props: { write: Write; hide: boolean; canvas: Canvas }): ReactNode {
  const { write, hide, canvas } = props;
  const { width, size, narrow } = canvas;
  const flipped = binary(write.before ^ write.after, WORD_BITS);
  const name = narrow ? '' : `${write.register} `;
  const rows = [
    [`${name}before`, binary(write.before, WORD_BITS)],
    [`${name}after`, binary(write.after, WORD_BITS)],
    ['flipped', hide ? ' '.repeat(WORD_BITS) : flipped],
  ] as const;
  const left = textWidth(narrow ? 'flipped' : 'd before', size) + 8;
  const right = narrow ? width : width - textWidth('32 flips', size) - 12;
  const perPart = WORD_BITS / partsOf(canvas);
  return (
    <g data-testid="register">
      {range(partsOf(canvas)).flatMap((part) =>
        rows.map(([label, bits], row) => {
          const y = part * partHeight(canvas) + row * rowHeight(canvas);
          const cells = range(perPart).map((offset) => {
            const place = part * perPart + offset;
            const isMarked = row === 2 && !hide && flipped[place] === '1';
            return { text: bits[place] ?? '', tone: isMarked ? 'tone-accent' : undefined } as const;
          });
          return (
            <g key={`${part} ${row}`} data-row={row}>
              <text className="soft" y={y + rowHeight(canvas) / 2 - 1}>
                {label}
              </text>
              <BitRow {...{ cells, x: left, y, width: right - left, height: rowHeight(canvas) }} />
            </g>
          );
        }),
      )}
      {!narrow && (
        <text className="strong toned tone-accent" x={right + 10} y={2.5 * rowHeight(canvas) - 1}>
          {hide ? '? flips' : counted(write.flips, 'flip')}
        </text>
      )}
    </g>
  );
}

interface BarProps {
  write: Write;
  /** The recorder's. */
  sample: number;
  isCurrent: boolean;
  area: ChartArea;
  canvas: Canvas;
}

function Bar({ write, sample, isCurrent, area, canvas }: BarProps): ReactNode {
  const { cycle, flips, controlFlips } = write;
  const { x, y, pitch } = area;
  const span = { x: x(cycle - 0.36), width: 0.72 * pitch };
  const sum = `${flips} + ${controlFlips} = `;
  const showsSum = textWidth(`${sum}${sample}`, canvas.size) < pitch - 4;
  return (
    <g className={isCurrent ? 'tone-accent' : 'tone-ink'}>
      <rect className="part" {...span} y={y(flips)} height={y(0) - y(flips)} />
      <rect className="solid tone-idle" {...span} y={y(sample)} height={y(flips) - y(sample)} />
      <text x={x(cycle)} y={y(sample) - 0.8 * canvas.size} textAnchor="middle" data-testid="sample">
        {showsSum && sum}
        <tspan className="strong">{sample}</tspan>
      </text>
    </g>
  );
}

function headingOf({ cycle, register, flips }: Write, step: number, hide: boolean): string {
  if (hide)
    return `In cycle ${cycle}, register ${register} takes a new value. Count the bits that flip: how high will the trace go?`;
  const found = `${flips} of register ${register}’s 32 bits ${flips === 1 ? 'flips' : 'flip'}`;
  if (step === 0)
    return `This ChaCha20 circuit draws power whenever a stored bit flips. In clock cycle ${cycle}, ${found}.`;
  return step < 7
    ? `In cycle ${cycle}, ${found}. That count is the Hamming distance between its old and new values.`
    : `In cycle ${cycle}, ${found}. The power in one cycle after another is a trace, and it depends on the data.`;
}

export function flipsSlide({ writes, clean, settings, set }: Stage): Slide {
  const { step, hide } = settings;
  const write = writes[step];
  if (!write) throw new Error(`There is no operation ${step + 1}.`);
  const { cycle, register, operation, before, after, flips, controlFlips } = write;
  const drawn = writes.slice(0, hide ? step : step + 1);
  const total = hide ? '' : `, so the power is ${flips} + ${controlFlips} = ${clean[step]}`;
  return {
    heading: headingOf(write, step, hide),
    note: `In the first quarter round, ${register} becomes ${operation}. The circuit’s step counter also flips ${counted(controlFlips, 'bit')} (grey)${total}.`,
    description: `Before: ${binary(before, WORD_BITS)}. After: ${binary(after, WORD_BITS)}. The trace so far: ${clean.slice(0, drawn.length).join(', ') || 'nothing'}.`,
    stacked: true,
    readout: `Cycle ${cycle}`,
    controls: (
      <button type="button" onClick={() => set({ hide: !hide })}>
        {hide ? <Eye /> : <EyeOff />} {hide ? 'Show the flips' : 'Hide the flips'}
      </button>
    ),
    draw(canvas) {
      const { width, height, size } = canvas;
      const top = partsOf(canvas) * partHeight(canvas);
      return (
        <>
          <Register {...{ write, hide, canvas }} />
          <CycleChart
            box={{ x: 0, y: top, width, height: height - top }}
            title="The power trace: bits that flip in each cycle"
            {...{ size, values: clean.map((sample) => 1.2 * sample) }}
          >
            {(area) => (
              <>
                {drawn.map((each, index) => (
                  <Bar
                    key={each.cycle}
                    {...{ write: each, sample: clean[index] ?? 0, area, canvas }}
                    isCurrent={each === write}
                  />
                ))}
                {hide && (
                  <text
                    className="strong toned tone-accent"
                    {...{ x: area.x(cycle), y: (area.top + area.bottom) / 2, textAnchor: 'middle' }}
                    fontSize={2 * size}
                  >
                    ?
                  </text>
                )}
              </>
            )}
          </CycleChart>
        </>
      );
    },
  };
}
