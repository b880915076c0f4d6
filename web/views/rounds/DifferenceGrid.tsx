import type { ReactNode } from 'react';
import type { Spread } from '../../../build/engine/engine.js';
import { Label, laneTone } from '../../ui/glyphs.tsx';
import { animationStyle, translate } from './layout.ts';
import { range } from '../../core/range.ts';
import { bitOf, item, roleOf } from './stateWords.ts';

const TOP = 36;
const GAP = 6;
const PADDING = 7;
const HEADER = 34;

export interface Flip {
  word: number;
  bit: number;
}

interface DifferenceGridProps {
  width: number;
  height: number;
  spread: Spread;
  flip: Flip;
  onFlip: (flip: Flip) => void;
}

/** All 512 bits, a byte to a line, filled where the two states differ. */
export function DifferenceGrid({
  width,
  height,
  spread,
  flip,
  onFlip,
}: DifferenceGridProps): ReactNode {
  const [cellWidth, cellHeight] = [width / 4 - GAP, (height - TOP) / 4 - GAP];
  const [across, down] = [(cellWidth - 2 * PADDING) / 8, (cellHeight - HEADER - PADDING) / 4];
  const bitBox = (bit: number, inset: number): Record<string, number> => ({
    x: PADDING + ((31 - bit) % 8) * across + inset,
    y: HEADER + Math.floor((31 - bit) / 8) * down + inset,
    width: across - 2 * inset,
    height: down - 2 * inset,
  });
  return (
    <g data-testid="differences">
      <text className="strong" x={2} y={16}>
        Bits that differ
      </text>
      <text className="soft" x={width - GAP} y={16} textAnchor="end">
        {spread.lanes.length > 0
          ? 'a circle is a word’s quarter round'
          : 'choose any bit to flip it'}
      </text>
      {spread.masks.map((mask, word) => {
        const lane = spread.lanes.findIndex((words) => words.includes(word));
        const reached = lane >= 0 && mask !== 0;
        return (
          <g
            key={word}
            className={reached ? laneTone(lane) : undefined}
            transform={translate([
              2 + (word % 4) * (cellWidth + GAP),
              TOP + Math.floor(word / 4) * (cellHeight + GAP),
            ])}
          >
            <rect
              className={reached ? 'cell marked waiting' : 'cell'}
              width={cellWidth}
              height={cellHeight}
              rx={7}
            />
            <text className="strong" x={PADDING + 1} y={18}>
              {word}
            </text>
            <text className="soft" x={cellWidth - PADDING} y={18} textAnchor="end">
              {lane < 0
                ? roleOf(word)
                : `${item(spread.bitsByWord, word)} bit${spread.bitsByWord[word] === 1 ? '' : 's'}`}
            </text>
            {reached && (
              <>
                <circle className="part" cx={47} cy={18} r={11.5} />
                <Label x={47} y={18}>
                  {lane + 1}
                </Label>
              </>
            )}
            {range(32).map((bit) => (
              <rect
                key={bit}
                className={bitOf(mask, bit) ? 'bit differs' : 'bit'}
                style={animationStyle(Math.floor(word / 4) / 8 + bit / 128)}
                {...bitBox(bit, 1.2)}
                rx={2.5}
                data-flip={`${word}.${bit}`}
                onClick={() => onFlip({ word, bit })}
              />
            ))}
            {word === flip.word && <rect className="outline" {...bitBox(flip.bit, -1)} rx={4} />}
          </g>
        );
      })}
    </g>
  );
}
