import type { ReactNode } from 'react';
import type { ControlPortSnapshot } from '../snapshots/read.ts';
import { Label } from '../../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from './Register.tsx';

export const OUT_X = 1074;

/** The last 32-bit word of ciphertext, at the right edge. */
export function OutputRegister({
  snapshot,
  y,
}: {
  snapshot: ControlPortSnapshot;
  y: number;
}): ReactNode {
  const { output, after } = snapshot;
  const { port } = snapshot.design.drawing.roles;
  return (
    <>
      <text x={OUT_X} y={y - 36}>
        out{after.isHigh(port.done) && <tspan className="strong">, done</tspan>}
      </text>
      <rect
        className={output ? 'cell marked tone-output' : 'cell'}
        x={OUT_X + BAR_WIDTH + 3}
        y={y - 19}
        width={140}
        height={38}
        rx={5}
      />
      <Label
        className={output ? 'mono strong' : 'mono soft'}
        x={OUT_X + BAR_WIDTH + 73}
        y={y}
        fontSize={24}
        data-testid="out"
      >
        {after.hex(port.output)}
      </Label>
      <Register
        name="output"
        signal={port.outputRegister}
        x={OUT_X}
        y={y}
        height={40}
        reach={[6, 148]}
      />
    </>
  );
}
