import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { Cell, Label } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { productsIn, ROUND_CYCLES } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';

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

/** The seven cycles of a round, and where each product is in them. */
export function Timetable({ snapshot: { round, design } }: { snapshot: AsconSnapshot }): ReactNode {
  const toneIn = (cycle: number): 'tone-block' | undefined =>
    cycle === round.cycle ? 'tone-block' : undefined;
  const lookIn = (cycle: number): string => (cycle === round.cycle ? 'strong' : 'soft');
  const header = rowY(-1) - 2;
  const last = { x: columnX(ROUND_CYCLES), width: PITCH + 6 };
  return (
    <g>
      <Label x={LEFT - 10} y={header} textAnchor="end" className="strong">
        cycle of a round
      </Label>
      {ROWS.map(([place, name], row) => (
        <Label key={place} x={LEFT - 10} y={rowY(row)} textAnchor="end" className="soft">
          {name}
        </Label>
      ))}
      {range(ROUND_CYCLES).map((index) => {
        const cycle = index + 1;
        const [x, width] = [columnX(cycle), cycle === ROUND_CYCLES ? last.width : PITCH - 4];
        const now = cycle === round.cycle;
        return (
          <g key={cycle} className="instant">
            {now && <circle className="solid" cx={x + width / 2} cy={header} r={14} />}
            <Label x={x + width / 2} y={header} className={now ? 'strong inverse' : 'soft'}>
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
                    tone={toneIn(cycle)}
                    className={lookIn(cycle)}
                  >
                    {String(product + 1)}
                  </Cell>
                )
              );
            })}
          </g>
        );
      })}
      <Cell
        {...last}
        y={rowY(0) - HEIGHT / 2}
        height={rowY(2) - rowY(0) + HEIGHT}
        tone={toneIn(ROUND_CYCLES)}
      />
      {['new', 'state'].map((word, line) => (
        <Label
          key={word}
          x={last.x + last.width / 2}
          y={rowY(1) - 12 + 24 * line}
          className={lookIn(ROUND_CYCLES)}
        >
          {word}
        </Label>
      ))}
      <RegisterTarget
        name="cycle counter"
        signal={design.drawing.roles.control.step}
        x={LEFT}
        y={header - 16}
        width={last.x + last.width - LEFT}
        height={32}
      />
    </g>
  );
}
