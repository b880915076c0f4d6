import type { ReactNode } from 'react';
import type { ControlPortMoment } from '../moments/read.ts';
import { Label, lit, Wire } from '../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from './Register.tsx';

const BAR_X = 76;
const PITCH = 38;
/** Where the three registers' wires join. */
export const CONFIG_OUTPUT_X = 100;

/** Key, nonce and counter at the left edge. `feeding` lights their way to the block function. */
export function ConfigRegisters({
  moment,
  y,
  feeding,
}: {
  moment: ControlPortMoment;
  y: number;
  feeding: boolean;
}): ReactNode {
  return (['key', 'nonce', 'counter'] as const).map((name, index) => {
    const middle = y + (index - 1) * PITCH;
    const written = moment.written?.field === name;
    return (
      <g key={name}>
        <Wire
          plain
          tone={lit(feeding)}
          points={[
            [BAR_X + BAR_WIDTH, middle],
            [CONFIG_OUTPUT_X, middle],
            [CONFIG_OUTPUT_X, y],
          ]}
        />
        <Label
          x={BAR_X - 6}
          y={middle}
          textAnchor="end"
          className={written ? 'tone-accent toned strong' : ''}
        >
          {name}
        </Label>
        <Register
          name={name}
          signal={moment.design.roles.port[name]}
          x={BAR_X}
          y={middle}
          height={30}
          reach={[BAR_X - 2, 6]}
          tone={written ? 'tone-accent' : 'tone-ink'}
        />
      </g>
    );
  });
}
