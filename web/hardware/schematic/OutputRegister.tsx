import type { ReactNode } from 'react';
import type { ControlPortSnapshot } from '../snapshots/read.ts';
import { Label } from '../../ui/glyphs.tsx';
import { BAR_WIDTH, Register } from './Register.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';

export const OUT_X = 1074;

interface WordOutProps {
  signal: string;
  hex: string;
  /** Whether this edge wrote it. */
  fresh: boolean;
  done: boolean;
  y: number;
}

const WordOut = memoByValue(function WordOut({
  signal,
  hex,
  fresh,
  done,
  y,
}: WordOutProps): ReactNode {
  return (
    <>
      <text x={OUT_X} y={y - 36}>
        out{done && <tspan className="strong">, done</tspan>}
      </text>
      <rect
        className={fresh ? 'cell marked tone-output' : 'cell'}
        x={OUT_X + BAR_WIDTH + 3}
        y={y - 19}
        width={140}
        height={38}
        rx={5}
      />
      <Label
        className={fresh ? 'mono strong' : 'mono soft'}
        x={OUT_X + BAR_WIDTH + 73}
        y={y}
        fontSize={24}
        data-testid="out"
      >
        {hex}
      </Label>
      <Register name="output" signal={signal} x={OUT_X} y={y} height={40} reach={[6, 148]} />
    </>
  );
});

/** The last 32-bit word of ciphertext, at the right edge. */
export function OutputRegister({
  snapshot: { design, output, after },
  y,
}: {
  snapshot: ControlPortSnapshot;
  y: number;
}): ReactNode {
  const { port } = design.drawing.roles;
  return (
    <WordOut
      signal={port.outputRegister}
      hex={after.hex(port.output)}
      fresh={output !== undefined}
      done={after.isHigh(port.done)}
      y={y}
    />
  );
}
