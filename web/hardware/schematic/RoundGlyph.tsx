import type { ReactNode } from 'react';
import { laneTone, lit } from '../../ui/glyphs.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';
import { roundedOutline } from './outline.ts';

const LANES = [0, 1, 2, 3];

/** Which quarter round a word belongs to, in a column or a diagonal round. */
export function laneOfWord(word: number, diagonal: boolean): number {
  return (4 + (word % 4) - (diagonal ? word >> 2 : 0)) % 4;
}

/** One round's logic, by its centre. */
export interface Round {
  x: number;
  y: number;
  diagonal: boolean;
}

interface RoundsProps {
  rounds: Round[];
  size: number;
}

const Boxes = memoByValue(function Boxes({ rounds, size }: RoundsProps): ReactNode {
  const outline = roundedOutline(size, size, size / 9);
  const boxes = rounds.map(({ x, y }) => `M${x - size / 2} ${y - size / 2}${outline}`);
  return <path className="part" d={boxes.join('')} />;
});

/** The lines that join one quarter round's words. */
const Strands = memoByValue(function Strands({
  rounds,
  size,
  lane,
}: RoundsProps & { lane: number }): ReactNode {
  const pitch = size / 4.6;
  const at = (centre: number, place: number): string => (centre + (place - 1.5) * pitch).toFixed(2);
  // A diagonal that leaves on the right carries on from the left.
  const strand = ({ x, y, diagonal }: Round): string =>
    LANES.map((row) => {
      const column = (lane + (diagonal ? row : 0)) % 4;
      return `${row === 0 || (diagonal && column === 0) ? 'M' : 'L'}${at(x, column)} ${at(y, row)}l0 0`;
    }).join('');
  return (
    <path
      className="wire"
      d={rounds.map(strand).join('')}
      strokeLinecap="round"
      style={{ strokeWidth: pitch * 0.5 }}
    />
  );
});

/**
 * Rounds that are lit together. Each is the 4×4 state with each quarter round's words joined. However
 * many there are, lighting them changes five elements.
 */
export const RoundGlyphs = memoByValue(function RoundGlyphs({
  active,
  ...shape
}: RoundsProps & { active: boolean }): ReactNode {
  if (shape.rounds.length === 0) return null;
  return (
    <g className="instant" data-scattered={shape.rounds.length > 1 || undefined}>
      <g className={lit(active)}>
        <Boxes {...shape} />
      </g>
      {LANES.map((lane) => (
        <g key={lane} className={lit(active, laneTone(lane))}>
          <Strands {...shape} lane={lane} />
        </g>
      ))}
    </g>
  );
});

export function RoundGlyph({
  size,
  active,
  ...round
}: Round & { size: number; active: boolean }): ReactNode {
  return <RoundGlyphs rounds={[round]} size={size} active={active} />;
}
