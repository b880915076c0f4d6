import type { ReactNode } from 'react';
import type { IterativeSnapshot } from '../families/iterative/snapshot.ts';
import { blockNumber } from '../snapshots/snapshot.ts';
import type { UnrolledSnapshot } from '../families/unrolled/snapshot.ts';
import { Label, lit, Wire, Xor } from '../../ui/glyphs.tsx';
import { OUT_X, OutputRegister } from './OutputRegister.tsx';
import { BAR_WIDTH, Register } from './Register.tsx';
import { around, Target } from './Target.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';
import type { WordOut } from '../snapshots/snapshot.ts';

export const BUFFER_X = 640;
const CELL_PITCH = 20;
const CELLS_X = BUFFER_X + BAR_WIDTH + 3;
const XOR_X = 1020;

interface BufferProps {
  signals: Record<'buffer' | 'keystream', string>;
  block: number | undefined;
  /** The word that this edge used, and the next to be used. */
  output: WordOut | undefined;
  next: number;
  /** The word that this edge encrypted, in hex. */
  input: string | undefined;
  y: number;
}

const Buffer = memoByValue(function Buffer({
  signals,
  block,
  output,
  next,
  input,
  y,
}: BufferProps): ReactNode {
  const tone = lit(output !== undefined, 'tone-output');
  const cellClass = (word: number): string => {
    if (word === output?.index) return 'cell marked tone-output';
    return next > 0 && word >= next ? 'cell marked tone-block' : 'cell';
  };

  return (
    <g>
      <text x={BUFFER_X} y={y - 36}>
        keystream buffer<tspan className="strong">{block ? `: block ${block}` : ''}</tspan>
      </text>
      {Array.from({ length: 16 }, (_, word) => (
        <rect
          key={word}
          className={cellClass(word)}
          x={CELLS_X + word * CELL_PITCH}
          y={y - 17}
          width={CELL_PITCH - 3}
          height={34}
          rx={3}
        />
      ))}
      {output && (
        <text x={BUFFER_X} y={y + 38} className="soft">
          word {output.index + 1} of 16
        </text>
      )}
      <Register
        name="keystream buffer"
        signal={signals.buffer}
        x={BUFFER_X}
        y={y}
        height={40}
        reach={[6, 16 * CELL_PITCH + 6]}
      />

      <Wire
        tone={tone}
        points={[
          [CELLS_X + 16 * CELL_PITCH, y],
          [XOR_X - 16, y],
        ]}
      />
      <Wire
        tone={tone}
        points={[
          [XOR_X - 24, y + 38],
          [XOR_X, y + 38],
          [XOR_X, y + 16],
        ]}
      />
      <Label x={XOR_X - 30} y={y + 38} textAnchor="end">
        in <tspan className="mono">{input}</tspan>
      </Label>
      <Xor x={XOR_X} y={y} radius={16} tone={tone} />
      <Wire
        tone={tone}
        points={[
          [XOR_X + 16, y],
          [OUT_X, y],
        ]}
      />

      <Target name="output XOR" signal={signals.keystream} {...around(XOR_X, y, 21)} />
    </g>
  );
});

/** The saved block of keystream, used up a word at a time, and the XOR that makes ciphertext. */
export function KeystreamOutput({
  snapshot,
  y,
}: {
  snapshot: IterativeSnapshot | UnrolledSnapshot;
  y: number;
}): ReactNode {
  const { output, before, after } = snapshot;
  const { port, buffer } = snapshot.design.drawing.roles;
  const next = after.number(port.index);
  const block =
    output?.block ?? (next > 0 ? blockNumber(snapshot, after.number(port.counter) - 1) : undefined);
  return (
    <>
      <Buffer
        signals={{ buffer, keystream: port.keystream }}
        input={output && before.hex(port.input)}
        {...{ block, output, next, y }}
      />
      <OutputRegister snapshot={snapshot} y={y} />
    </>
  );
}
