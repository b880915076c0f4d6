import type { ReactNode } from 'react';
import type { WordIn } from '../snapshots/snapshot.ts';
import { Label, lit, Wire } from '../../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from './Register.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';

const BAR_X = 76;
const PITCH = 38;
/** Where the three registers' wires join. */
export const CONFIG_OUTPUT_X = 100;

interface ConfigRegisterProps {
  name: string;
  signal: string;
  x: number;
  y: number;
  written: boolean;
}

/** A register with its name between it and the left edge. */
export const ConfigRegister = memoByValue(function ConfigRegister({
  written,
  ...place
}: ConfigRegisterProps): ReactNode {
  const { name, x, y } = place;
  return (
    <>
      <Label x={x - 6} y={y} textAnchor="end" className={written ? 'tone-accent toned strong' : ''}>
        {name}
      </Label>
      <Register
        {...place}
        height={30}
        reach={[x - 2, 6]}
        tone={written ? 'tone-accent' : 'tone-ink'}
      />
    </>
  );
});

/** Key, nonce and counter at the left edge. `feeding` lights their way to the block function. */
export const ConfigRegisters = memoByValue(function ConfigRegisters({
  port,
  written,
  y,
  feeding,
}: {
  /** Their signals. */
  port: Record<WordIn['field'], string>;
  written: WordIn | undefined;
  y: number;
  feeding: boolean;
}): ReactNode {
  return (['key', 'nonce', 'counter'] as const).map((name, index) => {
    const middle = y + (index - 1) * PITCH;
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
        <ConfigRegister
          name={name}
          signal={port[name]}
          x={BAR_X}
          y={middle}
          written={written?.field === name}
        />
      </g>
    );
  });
});
