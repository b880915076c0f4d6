import type { ReactNode } from 'react';
import type { PfauSnapshot } from './snapshot.ts';
import { Label, lit, Wire } from '../../../ui/glyphs.tsx';
import { ConfigRegister } from '../../schematic/ConfigRegisters.tsx';
import { BAR_WIDTH } from '../../schematic/Register.tsx';
import { MAIN_Y, NEXT_BLOCK, ROUNDS_LEFT } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const BAR_X = 84;
const JOIN_X = 110;
const PITCH = 38;

/** The registers of the initial matrix, with the count of the blocks started. */
export const InitialMatrix = memoByValue(function InitialMatrix({
  design,
  written,
  entering,
  counting,
}: Pick<PfauSnapshot, 'design' | 'written'> & Record<'entering' | 'counting', boolean>): ReactNode {
  const { port, startCount } = design.drawing.roles;
  const tone = lit(entering);
  const rows = [
    { field: 'key', name: 'key', signal: port.key },
    { field: 'nonce', name: 'nonce', signal: port.nonce },
    { field: 'counter', name: 'count 1', signal: startCount },
  ];
  return (
    <>
      {rows.map(({ field, name, signal }, row) => {
        const y = MAIN_Y + (row - 1) * PITCH;
        return (
          <g key={name}>
            <Wire
              plain
              tone={tone}
              points={[
                [BAR_X + BAR_WIDTH, y],
                [JOIN_X, y],
                [JOIN_X, MAIN_Y],
                [ROUNDS_LEFT, MAIN_Y],
              ]}
            />
            <ConfigRegister
              name={name}
              signal={signal}
              x={BAR_X}
              y={y}
              written={written?.field === field}
            />
          </g>
        );
      })}
      {counting && (
        <Label className="soft" x={NEXT_BLOCK[0]} y={MAIN_Y - 32}>
          next
        </Label>
      )}
    </>
  );
});
