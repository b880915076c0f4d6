import { memo } from 'react';
import type { ReactNode } from 'react';
import { wordHex } from '../../core/text/hex.ts';
import { cellClass, Label, laneTone } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { memoByValue } from '../../ui/memoByValue.ts';
import { range } from '../../core/range.ts';

const WORDS = range(16);
const GAP = 4;
/** Room for a word's index above its value. */
const TWO_LINES = 44;

interface StateMatrixProps {
  x: number;
  y: number;
  pitch: readonly [across: number, down: number];
  /** Undefined for a register that holds no block. */
  words: Uint32Array | undefined;
  /** The quarter round that has a word, if one does. */
  laneOf?: (word: number) => number | undefined;
}

interface WordCellProps extends Box {
  word: number;
  value: number | undefined;
  lane: number | undefined;
}

const WordCell = memo(function WordCell({
  x,
  y,
  width,
  height,
  word,
  value,
  lane,
}: WordCellProps): ReactNode {
  const indexed = height >= TWO_LINES;
  return (
    <>
      <rect
        className={cellClass(lane === undefined ? undefined : laneTone(lane))}
        {...{ x, y, width, height }}
        rx={5}
      />
      {indexed && (
        <Label className="soft" x={x + 6} y={y + 13} textAnchor="start">
          {word}
        </Label>
      )}
      {indexed && lane !== undefined && (
        <Label
          className="strong"
          x={x + width - 6}
          y={y + 13}
          textAnchor="end"
        >{`Q${lane + 1}`}</Label>
      )}
      {value !== undefined && (
        <text
          className="mono"
          textAnchor="middle"
          x={x + width / 2}
          y={y + (indexed ? height - 13 : height / 2)}
          fontSize={Math.max(18, Math.floor(width / 5.3))}
          data-word={word}
        >
          {wordHex(value)}
        </text>
      )}
    </>
  );
});

const Words = memoByValue(function Words({
  x,
  y,
  pitch: [across, down],
  values,
  lanes,
}: Pick<StateMatrixProps, 'x' | 'y' | 'pitch'> &
  Record<'values' | 'lanes', (number | undefined)[]>): ReactNode {
  return values.map((value, word) => (
    <WordCell
      key={word}
      x={x + (word % 4) * across + GAP / 2}
      y={y + (word >> 2) * down + GAP / 2}
      width={across - GAP}
      height={down - GAP}
      word={word}
      value={value}
      lane={lanes[word]}
    />
  ));
});

/** The 4×4 state in hex. */
export function StateMatrix({ words, laneOf, ...place }: StateMatrixProps): ReactNode {
  return (
    <Words
      {...place}
      values={WORDS.map((word) => words?.[word])}
      lanes={WORDS.map((word) => laneOf?.(word))}
    />
  );
}
