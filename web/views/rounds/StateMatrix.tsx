import { useId } from 'react';
import type { ReactNode } from 'react';
import { Label, laneTone } from '../../ui/glyphs.tsx';
import { CELL, rowMiddle } from './layout.ts';
import { WordCell } from './WordCell.tsx';
import { range } from '../../core/range.ts';
import { item, LETTERS, roleOf } from './stateWords.ts';

interface Grouping {
  kind: 'column' | 'diagonal';
  /** The words of each quarter round. */
  lanes: readonly (readonly number[])[];
  /** Whether each quarter round stands in a column of its own. */
  linedUp: boolean;
  /** The current quarter round. All four are current if it is left out. */
  lane?: number | undefined;
  /** The word just written. */
  target?: number | undefined;
}

interface StateMatrixProps {
  state: readonly number[];
  changed?: readonly number[] | undefined;
  grouping?: Grouping;
  /** Labels each word as constant, key, counter or nonce, which is true only before mixing. */
  isInput?: boolean;
}

/** The first word, columns and rows of the constants, key, counter and nonce. */
const INPUT_PARTS = [
  [0, 4, 1],
  [4, 4, 2],
  [12, 1, 1],
  [13, 3, 1],
] as const;

function columnLeft(column: number): number {
  return CELL.left + column * CELL.columnPitch;
}

function rowTop(word: number): number {
  return CELL.top + Math.floor(word / 4) * CELL.rowPitch;
}

export function StateMatrix({
  state,
  changed,
  grouping,
  isInput = false,
}: StateMatrixProps): ReactNode {
  const clipId = useId();
  const isLit = (lane: number): boolean => (grouping?.lane ?? lane) === lane;
  return (
    <g data-testid="state">
      {grouping ? (
        <>
          {range(4).map((lane) => (
            <Label
              key={lane}
              className={isLit(lane) ? 'strong' : 'soft'}
              x={columnLeft(lane) + CELL.width / 2}
              y={18}
            >
              {grouping.kind} {lane + 1}
            </Label>
          ))}
          {LETTERS.map((letter, row) => (
            <Label key={letter} className="strong" x={10} y={rowMiddle(row)} fontSize={24}>
              {letter}
            </Label>
          ))}
        </>
      ) : (
        <text className="strong" x={CELL.left} y={16}>
          {isInput ? 'The input state, in hex' : 'The state after the rounds'}
        </text>
      )}
      <clipPath id={clipId}>
        <rect
          x={CELL.left - 3}
          y={CELL.top - 3}
          width={4 * CELL.columnPitch}
          height={4 * CELL.rowPitch}
        />
      </clipPath>
      <g clipPath={`url(#${clipId})`}>
        {state.map((value, word) => {
          const lane = grouping?.lanes.findIndex((words) => words.includes(word));
          const home = word % 4;
          const shift = grouping?.linedUp && lane !== undefined ? (home - lane + 4) % 4 : 0;
          const filled = word === grouping?.target ? 'active' : 'filled';
          // Until diagonals are lined up, each word names the diagonal that its colour means.
          const note = lane !== undefined && !grouping?.linedUp ? `diag. ${lane + 1}` : '';
          // A word that can slide off the left is drawn twice, so that it also enters from the
          // right.
          const starts = home < Math.floor(word / 4) ? [home, home + 4] : [home];
          return starts.map((start) => {
            const column = start - shift;
            return (
              <g
                key={`${word} ${start}`}
                className={`slides ${lane === undefined ? '' : laneTone(lane)}`}
                style={{
                  transform: `translate(${columnLeft(column)}px, ${rowTop(word)}px)`,
                  visibility: column < 0 || column > 3 ? 'hidden' : 'visible',
                }}
              >
                <WordCell
                  name={String(word)}
                  note={isInput ? roleOf(word) : note}
                  value={value}
                  changed={changed ? item(changed, word) : 0}
                  look={lane === undefined ? 'plain' : isLit(lane) ? filled : 'waiting'}
                />
              </g>
            );
          });
        })}
      </g>
      {isInput &&
        !grouping &&
        INPUT_PARTS.map(([word, columns, rows]) => (
          <rect
            key={word}
            className="outline"
            x={columnLeft(word % 4)}
            y={rowTop(word)}
            width={(columns - 1) * CELL.columnPitch + CELL.width}
            height={(rows - 1) * CELL.rowPitch + CELL.height}
            rx={7}
          />
        ))}
    </g>
  );
}
