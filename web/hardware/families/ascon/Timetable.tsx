import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { Cell, Label } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { productsIn, ROUND_CYCLES } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const LEFT = 160;
const PITCH = 50;
const HEIGHT = 26;
const ROWS = [
  ['taken', 'product begun'],
  ['computed', 'computed'],
  ['stored', 'stored'],
] as const;
const rowY = (row: number): number => 322 + 30 * row;
const columnX = (cycle: number): number => LEFT + PITCH * (cycle - 1);

const HEADER_Y = rowY(-1) - 2;
const LAST_WIDTH = PITCH + 6;

const Column = memoByValue(function Column({
  cycle,
  now,
}: {
  cycle: number;
  now: boolean;
}): ReactNode {
  const [x, width] = [columnX(cycle), cycle === ROUND_CYCLES ? LAST_WIDTH : PITCH - 4];
  return (
    <g className="instant">
      {now && <circle className="solid" cx={x + width / 2} cy={HEADER_Y} r={14} />}
      <Label x={x + width / 2} y={HEADER_Y} className={now ? 'strong inverse' : 'soft'}>
        {cycle}
      </Label>
      {ROWS.map(([place], row) => {
        const product = productsIn(cycle)[place];
        return (
          product !== undefined && (
            <Cell
              key={place}
              x={x}
              y={rowY(row) - HEIGHT / 2}
              width={width}
              height={HEIGHT}
              tone={now ? 'tone-block' : undefined}
              className={now ? 'strong' : 'soft'}
            >
              {String(product + 1)}
            </Cell>
          )
        );
      })}
    </g>
  );
});

/** The seven cycles of a round, and where each product is in them. */
export function Timetable({ snapshot: { round, design } }: { snapshot: AsconSnapshot }): ReactNode {
  const ending = round.cycle === ROUND_CYCLES;
  const last = { x: columnX(ROUND_CYCLES), width: LAST_WIDTH };
  return (
    <g>
      <Label x={LEFT - 10} y={HEADER_Y} textAnchor="end" className="strong">
        cycle of a round
      </Label>
      {ROWS.map(([place, name], row) => (
        <Label key={place} x={LEFT - 10} y={rowY(row)} textAnchor="end" className="soft">
          {name}
        </Label>
      ))}
      {range(ROUND_CYCLES).map((index) => (
        <Column key={index} cycle={index + 1} now={index + 1 === round.cycle} />
      ))}
      <Cell
        {...last}
        y={rowY(0) - HEIGHT / 2}
        height={rowY(2) - rowY(0) + HEIGHT}
        tone={ending ? 'tone-block' : undefined}
      />
      {['new', 'state'].map((word, line) => (
        <Label
          key={word}
          x={last.x + last.width / 2}
          y={rowY(1) - 12 + 24 * line}
          className={ending ? 'strong' : 'soft'}
        >
          {word}
        </Label>
      ))}
      <RegisterTarget
        name="cycle counter"
        signal={design.drawing.roles.control.step}
        x={LEFT}
        y={HEADER_Y - 16}
        width={last.x + last.width - LEFT}
        height={32}
      />
    </g>
  );
}
