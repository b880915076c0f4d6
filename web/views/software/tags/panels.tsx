/** The comparison of two tags, its code, and its time for every value of one byte. */
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { ByteSearch, Check, CheckMethod } from '../../../core/software/tagCheck.ts';
import { byteHex } from '../../../core/text/hex.ts';
import { counted } from '../../../core/text/numbers.ts';
import { Cell, Label } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { Title } from '../drawing/typesetting.tsx';
import { MAJOR, MINOR } from '../scene.ts';

const CHECK_NAMES: Record<CheckMethod, string> = {
  'stop-early': 'Stop at the first wrong byte',
  constant: 'Always compare every byte',
};

const CODE: Record<CheckMethod, string[]> = {
  'stop-early': ['for each byte i:', '  if offered[i] ≠ right[i]: reject', 'accept'],
  constant: [
    'd = 0',
    'for each byte i: d = d OR (offered[i] XOR right[i])',
    'if d = 0: accept, else: reject',
  ],
};

const PITCH = MAJOR / 16;
const Y = { right: 208, offered: 304, compared: 400, total: 496 };

function Bytes(props: {
  y: number;
  texts: string[];
  toneOf: (place: number) => Tone | undefined;
}): ReactNode {
  return props.texts.map((text, place) => (
    <Cell
      key={place}
      x={place * PITCH + 1}
      y={props.y}
      width={PITCH - 4}
      height={46}
      tone={props.toneOf(place)}
    >
      {text}
    </Cell>
  ));
}

interface ComparisonProps {
  method: CheckMethod;
  tag: Uint8Array;
  offered: Uint8Array;
  /** Undefined while it is being asked for. */
  check: Check | undefined;
}

export function Comparison({ method, tag, offered, check }: ComparisonProps): ReactNode {
  const isRight = (place: number): boolean => offered[place] === tag[place];
  const isCompared = (place: number): boolean => place < (check?.comparisons ?? 0);
  return (
    <g fontSize={23}>
      <Title>{`The receiver’s check: ${CHECK_NAMES[method].toLowerCase()}`}</Title>
      <rect className="group" x={1} y={44} width={MAJOR - 4} height={116} rx={8} />
      {CODE[method].map((line, row) => (
        <text
          key={line}
          className="mono"
          x={line.startsWith(' ') ? 44 : 16}
          y={70 + 32 * row}
          fontSize={22}
        >
          {line.trim()}
        </text>
      ))}
      <text y={Y.right - 18}>The right tag, which the attacker cannot see</text>
      <Bytes y={Y.right} texts={Array.from(tag, byteHex)} toneOf={() => 'lane-3'} />
      <text y={Y.offered - 18}>The tag that the attacker offers</text>
      <g data-testid="offered">
        <Bytes
          y={Y.offered}
          texts={Array.from(offered, byteHex)}
          toneOf={(place) => (isRight(place) ? 'lane-3' : 'tone-ink')}
        />
      </g>
      <Bytes
        y={Y.compared}
        texts={Array.from(tag, (_, place) =>
          isCompared(place) ? (isRight(place) ? '=' : '≠') : '',
        )}
        toneOf={(place) => (isCompared(place) ? 'tone-accent' : undefined)}
      />
      <text y={Y.compared - 18}>The comparisons that are made</text>
      <text className="strong" y={Y.total} fontSize={30} data-testid="comparisons">
        {check
          ? `${check.accepted ? 'Accepted' : 'Rejected'} after ${counted(check.comparisons, 'comparison')}`
          : 'Rejected after how many comparisons?'}
      </text>
    </g>
  );
}

const PLOT = { left: 44, right: MINOR - 20, top: 84, bottom: 450 };

interface TimesProps {
  title: string;
  axis: string;
  /** The comparisons for each value along the axis. */
  counts: readonly number[];
  ticks: readonly (readonly [value: number, text: string])[];
  /** The one to point out, and its label. */
  marked?: readonly [value: number, text: string] | undefined;
}

export function Times({ title, axis, counts, ticks, marked }: TimesProps): ReactNode {
  const x = scaleLinear([0, counts.length], [PLOT.left, PLOT.right]);
  const y = scaleLinear([0, Math.max(4, ...counts)], [PLOT.bottom, PLOT.top]);
  // Too many for bars, values are drawn as dots.
  const width = x(1) - x(0) - 4;
  const mark = (value: number, radius: number): ReactNode => {
    const [middle, top] = [x(value + 0.5), y(counts[value] ?? 0)];
    return width > 0 ? (
      <rect
        key={value}
        className="solid"
        x={middle - width / 2}
        y={top}
        width={width}
        height={y(0) - top}
      />
    ) : (
      <circle key={value} className="solid" cx={middle} cy={top} r={radius} />
    );
  };
  return (
    <g fontSize={20}>
      <Title>{title}</Title>
      {y
        .ticks(4)
        .filter(Number.isInteger)
        .map((tick) => (
          <g key={tick}>
            <path className="rule" d={`M${PLOT.left - 6} ${y(tick)}H${PLOT.right}`} />
            <Label x={PLOT.left - 12} y={y(tick)} textAnchor="end">
              {tick}
            </Label>
          </g>
        ))}
      <g className="tone-ink instant">{counts.map((_, value) => mark(value, 4))}</g>
      {marked && (
        <g className="tone-accent">
          {mark(marked[0], 9)}
          <Label
            className="strong toned"
            x={x(marked[0] + 0.5)}
            y={y(counts[marked[0]] ?? 0) - 26}
            fontSize={24}
          >
            {marked[1]}
          </Label>
        </g>
      )}
      {ticks.map(([value, text]) => (
        <Label key={value} x={x(value + 0.5)} y={PLOT.bottom + 20}>
          {text}
        </Label>
      ))}
      <Label x={(PLOT.left + PLOT.right) / 2} y={PLOT.bottom + 54}>
        {axis}
      </Label>
    </g>
  );
}

export function SearchTimes({
  search: { checks, best },
  place,
}: {
  search: ByteSearch;
  place: number;
}): ReactNode {
  return (
    <Times
      title="Comparisons made, for each value tried"
      axis={`The value of byte ${place + 1}, in hex`}
      counts={checks.map(({ comparisons }) => comparisons)}
      ticks={[0, 0x40, 0x80, 0xc0, 0xff].map((value) => [value, byteHex(value)])}
      marked={
        best === undefined
          ? undefined
          : [best, byteHex(best) + (checks[best]?.accepted ? ' is accepted' : '')]
      }
    />
  );
}
