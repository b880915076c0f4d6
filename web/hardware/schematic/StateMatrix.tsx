import { memo } from 'react';
import type { ReactNode } from 'react';
import { wordHex } from '../../core/text/hex.ts';
import { Label, laneTone } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';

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
    <g
      transform={`translate(${x} ${y})`}
      className={lane === undefined ? undefined : laneTone(lane)}
    >
      <rect
        className={lane === undefined ? 'cell' : 'cell marked'}
        width={width}
        height={height}
        rx={5}
      />
      {indexed && (
        <text className="soft" x={6} y={13}>
          {word}
        </text>
      )}
      {indexed && lane !== undefined && (
        <Label className="strong" x={width - 6} y={13} textAnchor="end">
          Q{lane + 1}
        </Label>
      )}
      {value !== undefined && (
        <Label
          className="mono"
          x={width / 2}
          y={indexed ? height - 13 : height / 2}
          fontSize={Math.max(18, Math.floor(width / 5.3))}
          data-word={word}
        >
          {wordHex(value)}
        </Label>
      )}
    </g>
  );
});

/** The 4×4 state in hex. */
export function StateMatrix({
  x,
  y,
  pitch: [across, down],
  words,
  laneOf,
}: StateMatrixProps): ReactNode {
  return Array.from({ length: 16 }, (_, word) => (
    <WordCell
      key={word}
      x={x + (word % 4) * across + GAP / 2}
      y={y + (word >> 2) * down + GAP / 2}
      width={across - GAP}
      height={down - GAP}
      word={word}
      value={words?.[word]}
      lane={laneOf?.(word)}
    />
  ));
}
