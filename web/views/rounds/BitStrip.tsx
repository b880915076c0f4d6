import { memo } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import type { Working } from '../../../build/engine/engine.js';
import { wordHex } from '../../core/text/hex.ts';
import { Adder, Label, Xor } from '../../ui/glyphs.tsx';
import type { Tone } from '../../ui/glyphs.tsx';
import { animationStyle, translate } from './layout.ts';
import type { Layout } from './layout.ts';
import { range } from '../../core/range.ts';
import { bitOf, item, LETTERS } from './stateWords.ts';

const ROW = { carry: 14, before: 46, operand: 80, rule: 102, result: 124, scale: 158 };
const ROW_HEIGHT = 30;
/** The fraction of the animation in which a carry crosses the word. */
const RIPPLE = 0.85;

/** The left edge of the bits, their pitch, the gap between hex digits, and their type size. */
const COLUMNS = {
  wide: { left: 150, pitch: 27.5, gap: 9, fontSize: 24 },
  tall: { left: 68, pitch: 14.5, gap: 4, fontSize: 18 },
  narrow: { left: 62, pitch: 14, gap: 4, fontSize: 18 },
};
type Columns = (typeof COLUMNS)['wide'];

function bitX({ left, pitch, gap }: Columns, bit: number): number {
  const place = 31 - bit;
  return left + (place + 0.5) * pitch + Math.floor(place / 4) * gap;
}

interface BitRowProps {
  columns: Columns;
  y: number;
  value: number;
  bits: readonly number[];
  /** The bits to frame, and their tone. */
  marked?: number;
  tone?: Tone;
  motion?: { className: string; style: (bit: number) => CSSProperties } | undefined;
  testId: string;
}

const Bit = memo(function Bit({
  x,
  width,
  high,
  marked,
}: Record<'x' | 'width', number> & Record<'high' | 'marked', boolean>): ReactNode {
  return (
    <>
      <rect
        className={marked ? 'cell marked' : 'cell'}
        x={x - width / 2}
        y={-ROW_HEIGHT / 2}
        width={width}
        height={ROW_HEIGHT}
        rx={3}
      />
      <text className={high ? 'mono strong' : 'mono soft'} x={x} textAnchor="middle">
        {Number(high)}
      </text>
    </>
  );
});

function BitRow({
  columns,
  y,
  value,
  bits,
  marked = 0,
  tone = 'tone-accent',
  motion,
  testId,
}: BitRowProps): ReactNode {
  const cell = (bit: number): ReactNode => (
    <Bit
      key={bit}
      x={bitX(columns, bit)}
      width={columns.pitch - 2}
      high={Boolean(bitOf(value, bit))}
      marked={Boolean(bitOf(marked, bit))}
    />
  );
  return (
    <g
      className={tone}
      transform={translate([0, y])}
      fontSize={columns.fontSize}
      data-testid={testId}
    >
      {bits.map((bit) =>
        motion ? (
          <g key={bit} className={motion.className} style={motion.style(bit)}>
            {cell(bit)}
          </g>
        ) : (
          cell(bit)
        ),
      )}
    </g>
  );
}

/** An arrow for each carry, from the column that makes it to the one that takes it. */
function Carries({ columns, carries }: { columns: Columns; carries: number }): ReactNode {
  const base = ROW.before - ROW_HEIGHT / 2 - 2;
  const { pitch } = columns;
  return (
    <g className="tone-accent" data-testid="carries">
      {range(32)
        .filter((bit) => bitOf(carries, bit))
        .map((bit, place) => {
          const from = bitX(columns, bit) - pitch * 0.16;
          const to = bitX(columns, bit + 1) + pitch * 0.14;
          const head = Math.min(5.5, pitch / 4);
          return (
            <g
              key={place}
              className="appears"
              style={animationStyle((RIPPLE * (bit + 0.5)) / 32, pitch / 2)}
              data-bit={bit}
            >
              <path className="wire" d={`M${from} ${base}C${from} 2 ${to} 2 ${to} ${base - 8}`} />
              <path className="solid" d={`M${to} ${base + 1}l${-head} -10h${2 * head}z`} />
            </g>
          );
        })}
    </g>
  );
}

/** The path of bits `low` to `high` as they move `by` places. */
function bandPath(columns: Columns, low: number, high: number, by: number): string {
  const edges = (shift: number): [number, number] => [
    bitX(columns, high + shift) - columns.pitch / 2,
    bitX(columns, low + shift) + columns.pitch / 2,
  ];
  const [[fromLeft, fromRight], [toLeft, toRight]] = [edges(0), edges(by)];
  const [top, bottom] = [ROW.carry + 4 + ROW_HEIGHT / 2, ROW.result - ROW_HEIGHT / 2];
  const middle = (top + bottom) / 2;
  return `M${fromLeft} ${top}C${fromLeft} ${middle} ${toLeft} ${middle} ${toLeft} ${bottom}H${toRight}C${toRight} ${middle} ${fromRight} ${middle} ${fromRight} ${top}z`;
}

interface BitStripProps {
  layout: Layout;
  working: Working;
  tone: Tone;
  /** Of the two operands and the result; by default the quarter round's letters. */
  names?: readonly [string, string, string];
  /** How many of the highest bits are in use. */
  width?: number;
  /** Without motion, the next operation can reuse its elements. */
  still?: boolean;
}

/** One operation, bit by bit. It animates when it is mounted, so give it a new key to replay it. */
export function BitStrip({
  layout,
  working,
  tone,
  names,
  width = 32,
  still = false,
}: BitStripProps): ReactNode {
  const { operation, before, operand, result, carries, changed } = working;
  const columns = COLUMNS[layout.shape];
  const row = { columns, bits: range(width).map((place) => 31 - place) };
  const target = item(LETTERS, operation.target);
  const source = operation.kind === 'rotate' ? '' : item(LETTERS, operation.source);
  const wide = layout.shape === 'wide';
  const [beforeName, operandName, resultName] = names ?? [target, source, `new ${target}`];
  const nameX = columns.left - 10;
  const right = bitX(columns, 32 - width) + columns.pitch / 2;

  const caption = (y: number, name: string, value: number, weight = ''): ReactNode => (
    <g fontSize={columns.fontSize}>
      <text className={weight} x={nameX} y={y} textAnchor="end" fontSize={names ? 18 : undefined}>
        {name}
      </text>
      {layout.shape !== 'narrow' && (
        <text className={`mono ${weight}`} x={right + 14} y={y} fontSize={24}>
          {wordHex(value).slice(0, width / 4)}
        </text>
      )}
    </g>
  );

  let body: ReactNode;
  let legend: string;
  if (operation.kind === 'rotate') {
    const { bits } = operation;
    const top = ROW.carry + 4;
    const origin = (bit: number): number => bitX(columns, (bit + 32 - bits) % 32);
    legend = `the leftmost ${bits} bits wrap round to the right`;
    body = (
      <>
        <path className="band" d={bandPath(columns, 0, 31 - bits, bits)} />
        <path className={`part ${tone}`} d={bandPath(columns, 32 - bits, 31, bits - 32)} />
        {caption(top, beforeName, before)}
        <BitRow
          key="before"
          {...row}
          y={top}
          value={before}
          marked={-1 << (32 - bits)}
          tone={tone}
          testId="bits-before"
        />
        <BitRow
          key="result"
          {...row}
          y={ROW.result}
          value={result}
          marked={2 ** bits - 1}
          tone={tone}
          motion={
            still
              ? undefined
              : {
                  className: 'travels',
                  style: (bit) =>
                    animationStyle(0.15, origin(bit) - bitX(columns, bit), top - ROW.result),
                }
          }
          testId="bits-result"
        />
      </>
    );
  } else {
    const adding = operation.kind === 'add';
    const Gate = adding ? Adder : Xor;
    const dropped = bitOf(carries, 31) ? '; the top carry is lost' : '';
    legend = adding
      ? `changed bits are framed${dropped}`
      : 'each 1 flips the bit above it, with no carries';
    body = (
      <>
        {adding && (
          <text
            className="toned tone-accent"
            x={nameX - (wide ? 22 : 8)}
            y={ROW.carry}
            textAnchor="end"
          >
            carry
          </text>
        )}
        <Carries columns={columns} carries={carries} />
        {caption(ROW.before, beforeName, before)}
        <BitRow key="before" {...row} y={ROW.before} value={before} testId="bits-before" />
        {(wide || !names) && (
          <Gate x={names ? 28 : nameX - (wide ? 44 : 34)} y={ROW.operand} tone="tone-ink" />
        )}
        {caption(ROW.operand, operandName, operand)}
        <BitRow {...row} y={ROW.operand} value={operand} testId="bits-operand" />
        <path className="wire tone-ink" d={`M${columns.left} ${ROW.rule}H${right}`} />
        <BitRow
          key="result"
          {...row}
          y={ROW.result}
          value={result}
          marked={changed}
          motion={
            still
              ? undefined
              : {
                  className: 'appears',
                  style: (bit) => animationStyle(adding ? (RIPPLE * bit) / 32 : 0.25, 0, -12),
                }
          }
          testId="bits-result"
        />
      </>
    );
  }

  return (
    <g transform={translate([0, layout.strip])}>
      {body}
      {caption(ROW.result, resultName, result, 'strong')}
      <text className="soft" x={columns.left} y={ROW.scale}>
        {!names && (wide ? 'bit 31' : '31')}
      </text>
      <Label className="soft" x={(columns.left + bitX(columns, 0)) / 2} y={ROW.scale}>
        {legend}
      </Label>
      <text className="soft" x={right} y={ROW.scale} textAnchor="end">
        {!names && (wide ? 'bit 0' : '0')}
      </text>
    </g>
  );
}
