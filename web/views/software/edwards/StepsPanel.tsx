/** One method's operations under the scalar's bits that cause them: a few bits in detail, and then the whole run. */
import type { ReactNode } from 'react';
import type { Method, Multiplication } from '../../../../build/software/software.js';
import { toHex } from '../../../core/text/hex.ts';
import { Label } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { after, Title } from '../drawing/typesetting.tsx';
import { HALF } from '../scene.ts';
import { SCALAR_BITS, titleOf, WORK } from './methods.ts';
import { binary, inferred, PAGE_BITS, placed } from './steps.ts';
import type { PlacedStep } from './steps.ts';

const LEFT = 86;
const SPAN = HALF - LEFT - 2;
const PITCH = SPAN / PAGE_BITS;
const HEIGHT = 30;
/** The top of each row. */
const ROWS = { table: 66, scalar: 134, double: 172, 'look up': 208, add: 244, reveals: 280 };
const RUN = { top: 350, height: 84 };

interface Cursor {
  /** The bits done before this frame, and by its end. */
  from: number;
  to: number;
  page: [number, number];
  hasTable: boolean;
  finished: boolean;
}

interface TileProps {
  x: number;
  y: number;
  width?: number;
  tone: Tone;
  delay: number;
  children: string;
}

function Tile({ x, y, width = PITCH, tone, delay, children }: TileProps): ReactNode {
  return (
    <g className={`appears ${tone}`} style={after(delay)}>
      <rect className="tile" x={x + 1.5} y={y} width={width - 3} height={HEIGHT} rx={3} />
      <Label x={x + width / 2} y={y + HEIGHT / 2}>
        {children}
      </Label>
    </g>
  );
}

function multiple(index: number): string {
  return index === 1 ? 'P' : `${index}P`;
}

function Table({ window, step }: { window: number; step: PlacedStep | undefined }): ReactNode {
  const entries = 2 ** window;
  const pitch = SPAN / entries;
  return range(entries).map((index) => {
    const isRead = step?.reads.includes(index) ?? false;
    const isKept = isRead && index === step?.digit;
    const tone = isKept ? 'tone-accent' : (isRead ? WORK.lookUp : WORK.table).tone;
    return (
      <g key={index} className={`appears ${tone}`} style={after(index / entries)}>
        <rect
          className={isKept ? 'solid' : 'tile'}
          x={LEFT + index * pitch + 1.25}
          y={ROWS.table}
          width={pitch - 2.5}
          height={HEIGHT}
          rx={2}
          data-read={isRead}
        />
        {entries <= 16 && (
          <Label
            className={isKept ? 'inverse' : ''}
            x={LEFT + (index + 0.5) * pitch}
            y={ROWS.table + HEIGHT / 2}
          >
            {entries <= 8 ? multiple(index) : index}
          </Label>
        )}
      </g>
    );
  });
}

export function lookUpText(method: Method, window: number, step: PlacedStep | undefined): string {
  const entries = 2 ** window;
  if (!step) return `${entries} multiples of P, from 0P to ${multiple(entries - 1)}`;
  const entry = multiple(step.digit);
  if (step.reads.length === 0) return 'reads nothing for a zero';
  if (method === 'direct') return `reads only ${entry}, from an address set by the secret`;
  if (method === 'stop-early')
    return `reads ${step.reads.length} of ${entries}, and stops at ${entry}`;
  return `reads all ${entries}, and keeps only ${entry}`;
}

interface StepTilesProps {
  method: Method;
  step: PlacedStep;
  cursor: Cursor;
}

function StepTiles({ method, step, cursor: { from, to, page } }: StepTilesProps): ReactNode {
  const { start, end, bits } = step;
  const [x, width] = [LEFT + (start - page[0]) * PITCH, bits * PITCH];
  const delay = (bit: number): number => (end <= from ? 0 : (0.7 * (bit - from)) / (to - from));
  const known = inferred(method, step);
  const isCurrent = start >= from && end <= to;
  return (
    <g data-step={end <= to ? (step.added ? 'added' : 'skipped') : undefined}>
      <rect
        className={isCurrent ? 'cell marked tone-accent' : 'cell'}
        x={x + 1.5}
        y={ROWS.scalar}
        width={width - 3}
        height={HEIGHT}
        rx={3}
      />
      {range(bits).map((bit) => (
        <Label key={bit} className="mono" x={x + (bit + 0.5) * PITCH} y={ROWS.scalar + HEIGHT / 2}>
          {binary(step)[bit]}
        </Label>
      ))}
      {end <= to && (
        <>
          {range(bits).map((bit) => (
            <Tile
              key={bit}
              x={x + bit * PITCH}
              y={ROWS.double}
              tone={WORK.doubling.tone}
              delay={delay(start + bit)}
            >
              D
            </Tile>
          ))}
          {step.reads.length > 0 && (
            <Tile
              x={x}
              y={ROWS['look up']}
              width={width}
              tone={WORK.lookUp.tone}
              delay={delay(end - 0.6)}
            >
              {bits < 4 ? 'L' : counted(step.reads.length, 'read')}
            </Tile>
          )}
          {step.added && (
            <Tile
              x={x + width - PITCH}
              y={ROWS.add}
              tone={WORK.addition.tone}
              delay={delay(end - 0.3)}
            >
              A
            </Tile>
          )}
          <g className="appears tone-accent" style={after(delay(end))}>
            <Label
              className={known === undefined ? 'soft' : 'mono strong toned'}
              x={x + width / 2}
              y={ROWS.reveals + HEIGHT / 2}
              data-inferred
            >
              {known?.toString(2).padStart(bits, '0') ?? '?'}
            </Label>
          </g>
        </>
      )}
    </g>
  );
}

/** A bar for each step of the whole run, as tall as its operations. */
function Profile({ steps, cursor }: { steps: readonly PlacedStep[]; cursor: Cursor }): ReactNode {
  const pitch = (HALF - 4) / SCALAR_BITS;
  const most = Math.max(...steps.map(({ operations }) => operations));
  const bottom = RUN.top + RUN.height;
  const bars = steps
    .filter(({ end }) => end <= cursor.to)
    .map(({ start, bits, operations }) => {
      const [left, width] = [2 + start * pitch, bits * pitch - (bits > 1 ? 1.5 : 0)];
      return `M${left} ${bottom}v${(-RUN.height * operations) / most}h${width}V${bottom}z`;
    });
  const [first, last] = cursor.page;
  return (
    <>
      <path className="solid tone-ink" d={bars.join('')} />
      <path className="rule" d={`M2 ${bottom}H${HALF - 2}`} />
      <path className="cut" d={`M${2 + first * pitch} ${bottom + 5}H${2 + last * pitch}`} />
    </>
  );
}

interface StepsPanelProps {
  method: Method;
  window: number;
  run: Multiplication;
  cursor: Cursor;
  /** The multiple of P that Q has reached. */
  reached: string;
}

export function StepsPanel({ method, window, run, cursor, reached }: StepsPanelProps): ReactNode {
  const steps = placed(run);
  const isWindow = method !== 'double-and-add';
  const latest = steps.findLast(({ end }) => end <= cursor.to);
  const work = latest?.soFar ?? (cursor.hasTable && isWindow ? run.table : undefined);
  const current = cursor.finished ? undefined : latest;
  const point = toHex(Uint8Array.from(run.point));
  const rows = Object.entries(ROWS).filter(([name]) => isWindow || !/table|look/.test(name));
  return (
    <>
      <Title>{titleOf(method, window)}</Title>
      <text x={0} y={47}>
        {isWindow
          ? `For each digit d: double Q ${window === 1 ? 'once' : `${window} times`}, then add table[d]`
          : 'For each bit: double the total Q, and if the bit is 1, add P'}
      </text>
      {rows.map(([name, y]) => (
        <text key={name} className="soft" x={LEFT - 8} y={y + HEIGHT / 2} textAnchor="end">
          {name}
        </text>
      ))}
      {isWindow && cursor.hasTable && (
        <>
          <Table window={window} step={current} />
          <text className="soft" x={LEFT} y={ROWS.table + HEIGHT + 16}>
            {cursor.finished
              ? 'its look-ups count as operations too'
              : lookUpText(method, window, current)}
          </text>
        </>
      )}
      {steps
        .filter(({ start, end }) => start >= cursor.page[0] && end <= cursor.page[1])
        .map((step) => (
          <StepTiles key={step.start} method={method} step={step} cursor={cursor} />
        ))}
      <text className="soft" x={0} y={RUN.top - 16}>
        Operations for each {isWindow ? 'digit' : 'bit'}, over all {SCALAR_BITS} bits
      </text>
      <Profile steps={steps} cursor={cursor} />
      {work && (
        <text x={0} y={462} data-testid="work">
          {counted(work.doublings, 'doubling')}, {counted(work.additions, 'addition')}
          {isWindow && ` (${run.table.additions} for the table)`}:{' '}
          <tspan className="strong">{formatNumber(work.operations)} operations</tspan>
        </text>
      )}
      <text x={0} y={508} fontSize={22}>
        Q = {!cursor.finished && reached}
      </text>
      {cursor.finished && (
        <g className="appears tone-output" data-testid="point">
          <rect className="tile" x={48} y={481} width={366} height={54} rx={6} />
          {[0, 1].map((half) => (
            <Label key={half} className="mono" x={231} y={496 + 24 * half}>
              {point.slice(32 * half, 32 * half + 32)}
            </Label>
          ))}
        </g>
      )}
    </>
  );
}
