import type { ReactNode } from 'react';
import type { CellRoles } from '../../../../hdl/catalogue/roles/pfau.ts';
import { lineWords } from './snapshot.ts';
import { Adder, Xor } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

/** From the adder's middle. */
export const CELL_BAR = 45;
const CELL_XOR = 90;

export function lineText(line: number): string {
  const { sum, addend, rotated } = lineWords(line);
  return `${sum} += ${addend}; ${rotated} ^= ${sum}`;
}

interface CellProps {
  name: string;
  roles: CellRoles;
  /** The adder's middle. */
  x: number;
  y: number;
  barHeight: number;
  tone: Tone;
}

/** An ARX cell up to its rotation: the adder, the register that follows it, and the XOR. */
export const Cell = memoByValue(function Cell({
  name,
  roles,
  x,
  y,
  barHeight,
  tone,
}: CellProps): ReactNode {
  return (
    <>
      <Adder x={x} y={y} radius={14} tone={tone} />
      <Xor x={x + CELL_XOR} y={y} radius={14} tone={tone} />
      <Target name={`${name} adder`} signal={roles.sum} {...around(x, y, 18)} />
      <Target name={`${name} XOR`} signal={roles.mixed} {...around(x + CELL_XOR, y, 18)} />
      <Register
        name={name}
        signal={roles.register}
        x={x + CELL_BAR - BAR_WIDTH / 2}
        y={y}
        height={barHeight}
        reach={[18, 18]}
      />
    </>
  );
});
