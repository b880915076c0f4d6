import type { ReactNode } from 'react';
import { RegisterBar, shareTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const X = 930;
const TEXT_X = X + 24;
const lineY = (line: number): number => 228 + 27 * line;

const LINES = [
  'a group of bits generates a carry',
  'it propagates one that comes in',
  'g in three shares; dark is 1',
  'a register, which stops glitches',
  'a gate takes two fresh bits',
];

/** The tree's legend, shown in the space that an enlarged node takes at other times. */
export const Legend = memoByValue(function Legend(): ReactNode {
  return (
    <>
      {['g', 'p'].map((letter, line) => (
        <text key={letter} x={X + 1} y={lineY(line)} className="strong">
          {letter}
        </text>
      ))}
      {range(3).map((share) => (
        <rect
          key={share}
          className={`${share === 1 ? 'tinted' : 'solid'} ${shareTone(share)}`}
          x={X}
          y={lineY(2) - 7.5 + 5 * share}
          width={12}
          height={5}
        />
      ))}
      <RegisterBar x={X} y={lineY(3) - 2} width={12} height={4} />
      <circle className="solid tone-accent" cx={X + 6} cy={lineY(4)} r={3.5} />
      {LINES.map((text, line) => (
        <text key={line} x={TEXT_X} y={lineY(line)}>
          {text}
        </text>
      ))}
    </>
  );
});
