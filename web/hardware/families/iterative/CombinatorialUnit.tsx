import { memo } from 'react';
import type { ReactNode } from 'react';
import { Adder, Junction, Rotation, Wire, Xor } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { rowY } from '../../schematic/StateLoop.tsx';
import { around, PartMark } from '../../schematic/Target.tsx';

const LEFT = 730;
const RIGHT = 1204;
const PITCH = 116;

/** The rows of each add, XOR and rotate: `sum += addend; mixed ^= sum; mixed <<<= bits`. */
const STEPS = [
  { sum: 0, addend: 1, mixed: 3, bits: 16, wires: ['a1', 'd0_mixed'] },
  { sum: 2, addend: 3, mixed: 1, bits: 12, wires: ['c1', 'b0_mixed'] },
  { sum: 0, addend: 1, mixed: 3, bits: 8, wires: ['a2', 'd1_mixed'] },
  { sum: 2, addend: 3, mixed: 1, bits: 7, wires: ['c2', 'b1_mixed'] },
] as const;

function Tap({ x, from, to }: { x: number; from: number; to: number }): ReactNode {
  return (
    <>
      <Wire
        points={[
          [x, rowY(from)],
          [x, rowY(to) + (to > from ? -14 : 14)],
        ]}
      />
      <Junction x={x} y={rowY(from)} />
    </>
  );
}

/** A whole quarter round between two edges: four adders in a chain. */
export const CombinatorialUnit = memo(function CombinatorialUnit({
  tone,
  unit,
}: {
  tone: Tone;
  unit: number;
}): ReactNode {
  return (
    <g className={tone}>
      {[0, 1, 2, 3].map((row) => (
        <Wire
          key={row}
          plain
          points={[
            [LEFT - 8, rowY(row)],
            [RIGHT, rowY(row)],
            [RIGHT, rowY(1.5)],
            [RIGHT + 12, rowY(1.5)],
          ]}
        />
      ))}
      {STEPS.map(({ sum, addend, mixed, bits, wires }, index) => {
        const x = LEFT + 18 + index * PITCH;
        return (
          <g key={bits}>
            <Tap x={x} from={addend} to={sum} />
            <Tap x={x + 30} from={sum} to={mixed} />
            <Adder x={x} y={rowY(sum)} />
            <Xor x={x + 30} y={rowY(mixed)} />
            <PartMark signal={LOGIC.quarterRound(unit, wires[0])} {...around(x, rowY(sum), 17)} />
            <PartMark
              signal={LOGIC.quarterRound(unit, wires[1])}
              {...around(x + 30, rowY(mixed), 17)}
            />
            <Rotation x={x + 74} y={rowY(mixed)} bits={bits} />
          </g>
        );
      })}
    </g>
  );
});
