/** The real attack's pieces, one after another, until they make the whole key. */
import { extent, maxIndex, sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Piece } from '../../../../build/attack/attack.js';
import { COLUMNS, KEY_BITS, scoreOf } from '../../../core/attack/score.ts';
import { binary, countOnes } from '../../../core/bits.ts';
import { range } from '../../../core/range.ts';
import { wordHex } from '../../../core/text/hex.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { BitRow } from '../../../ui/BitRow.tsx';
import type { Canvas, Slide } from '../../../ui/deck/PlotSlide.tsx';
import { Cell } from '../../../ui/glyphs.tsx';
import { Chart } from '../../../ui/plots/Chart.tsx';
import { textWidth } from '../../../ui/plots/labels.ts';
import { PIECES_A_COLUMN } from './deck.ts';
import type { Stage } from './stage.tsx';

const WORD_BITS = 32;
const KEY_WORDS = KEY_BITS / WORD_BITS;
const rowHeight = ({ size }: Canvas): number => 1.7 * size;
const halvesOf = ({ narrow }: Canvas): number => (narrow ? 2 : 1);
const wordsARow = ({ width, size }: Canvas): number =>
  [KEY_WORDS, 4].find((words) => (5.4 * words + 3.5) * size < width) ?? 3;
const leftOf = ({ size }: Canvas): number => textWidth('Found', size) + 10;

interface RowsProps {
  canvas: Canvas;
  y: number;
}

/** The eight words, in as few rows as fit. */
function KeyRow(
  props: RowsProps & { label: string; words: (string | undefined)[]; wrong?: number[] },
): ReactNode {
  const { label, words, wrong, canvas, y } = props;
  const perRow = wordsARow(canvas);
  const [left, height] = [leftOf(canvas), rowHeight(canvas)];
  const pitch = (canvas.width - left) / perRow;
  return (
    <g data-testid={label.toLowerCase()}>
      <text className="soft" y={y + height / 2 - 1}>
        {label}
      </text>
      {words.map((word, place) => (
        <Cell
          key={place}
          className={word ? 'mono' : 'soft'}
          tone={word ? (wrong?.[place] ? 'tone-accent' : 'tone-ink') : undefined}
          {...{
            x: left + (place % perRow) * pitch + 1,
            y: y + Math.floor(place / perRow) * height + 1,
          }}
          {...{ width: pitch - 4, height: height - 5 }}
        >
          {word ?? `word ${place + 1}`}
        </Cell>
      ))}
    </g>
  );
}

const keyHeight = (canvas: Canvas): number =>
  Math.ceil(KEY_WORDS / wordsARow(canvas)) * rowHeight(canvas) + canvas.size / 2;

/** A column's two unknowns, as far as `pieces` have found them. The last piece is marked. */
function Unknowns({
  pieces,
  words,
  canvas,
  y,
}: RowsProps & { pieces: Piece[]; words: number[] }): ReactNode {
  const { column = 0, offset = 0, masks = [0, 0] } = pieces.at(-1) ?? {};
  const values = [(words[column] ?? 0) + offset, words[column + COLUMNS] ?? 0];
  const perRow = WORD_BITS / halvesOf(canvas);
  const [left, height] = [leftOf(canvas), rowHeight(canvas)];
  return ['a + b', 'c'].map((label, which) => {
    const known = pieces.reduce((bits, piece) => bits | (piece.masks[which] ?? 0), 0);
    const [bits, found, marked] = [values[which] ?? 0, known, masks[which] ?? 0].map((word) =>
      binary(word, WORD_BITS),
    );
    const cells = range(WORD_BITS).map((place) => ({
      text: found?.[place] === '1' ? (bits?.[place] ?? '') : '',
      tone: marked?.[place] === '1' ? ('tone-accent' as const) : undefined,
    }));
    const top = y + which * halvesOf(canvas) * height;
    return (
      <g key={label}>
        <text className="soft" y={top + height / 2 - 1}>
          {label}
        </text>
        {range(halvesOf(canvas)).map((half) => (
          <BitRow
            key={half}
            cells={cells.slice(half * perRow, (half + 1) * perRow)}
            {...{ x: left, y: top + half * height, width: canvas.width - left, height }}
          />
        ))}
      </g>
    );
  });
}

function Scores({ piece: { correlations }, canvas, y }: RowsProps & { piece: Piece }): ReactNode {
  const best = maxIndex(correlations);
  const barWidth = (pitch: number): number => Math.min(0.8 * pitch, 3 * canvas.size);
  const [least = 0, most = 0] = extent([0, ...correlations]);
  return (
    <Chart
      box={{ x: 0, y, width: canvas.width, height: canvas.height - y }}
      size={canvas.size}
      title={`Correlation of each of this piece’s ${correlations.length} guesses. The dot marks the best.`}
      axis="Guess"
      columns={[0, correlations.length - 1]}
      domain={[least, 1.1 * most]}
    >
      {({ x, y: heightOf, pitch }) => (
        <>
          {correlations.map((score, guess) => (
            <rect
              key={guess}
              className={guess === best ? 'solid tone-accent' : 'solid faint'}
              {...{ x: x(guess) - barWidth(pitch) / 2, width: barWidth(pitch) }}
              {...{
                y: heightOf(Math.max(0, score)),
                height: Math.abs(heightOf(0) - heightOf(score)),
              }}
            />
          ))}
          <circle
            className="solid tone-accent"
            cx={x(best)}
            cy={heightOf(correlations[best] ?? 0)}
            r={canvas.size / 3}
          />
        </>
      )}
    </Chart>
  );
}

const guessesIn = (pieces: Piece[]): number =>
  sum(pieces, ({ correlations }) => correlations.length);

function headingOf(done: Piece[], { column, masks, correlations }: Piece): string {
  const step = ((done.length - 1) % PIECES_A_COLUMN) + 1;
  const [ofSum, ofC] = masks.map((mask) => countOnes([mask]));
  if (done.length === 1)
    return `Now no key word is given, so d is unknown: it depends on a + b. We guess ${ofSum} bits of a + b and ${ofC} of c together, in ${correlations.length} ways.`;
  if (step < PIECES_A_COLUMN)
    return `Keep the best guess, which also gives the carry, and go on to the next bits. This is piece ${step} of column ${column + 1}.`;
  return `The top bit of c completes column ${column + 1}. Subtracting the constant a gives b, so key words ${column + 1} and ${column + 1 + COLUMNS} are found.`;
}

function resultSlide({ whole, device, settings }: Stage): Slide {
  const { correctBits, wrong } = scoreOf(whole, device.key, settings.traces);
  const [found, truth] = [
    whole.key.map(wordHex),
    whole.key.map((word, place) => wordHex((word ^ (wrong[place] ?? 0)) >>> 0)),
  ];
  const effort = `${whole.pieces.length} pieces and ${formatNumber(guessesIn(whole.pieces))} guesses`;
  return {
    heading:
      correctBits === KEY_BITS
        ? `All ${KEY_BITS} bits are right. It took ${effort}, where trying every key would take 2²⁵⁶.`
        : `After ${effort}, ${correctBits} of ${KEY_BITS} bits are right. With this much noise, the attack needs more traces.`,
    note: `The attack saw only ${formatNumber(settings.traces)} traces, with their counters and nonces. ${correctBits < KEY_BITS ? 'Shaded words have a wrong bit.' : 'Next, it is tried on other designs.'}`,
    description: `Found: ${found.join(' ')}. True: ${truth.join(' ')}.`,
    readout: 'The whole key',
    draw(room) {
      const size = Math.max(room.size, Math.min(room.width / 32, room.height / 13));
      const canvas = { ...room, size };
      const middle = canvas.height / 2 + size;
      const y = middle - keyHeight(canvas);
      return (
        <g fontSize={size}>
          <text className="strong" y={y - 1.2 * size}>
            {correctBits} of {KEY_BITS} key bits are right
          </text>
          <KeyRow {...{ canvas, y, wrong }} label="Found" words={found} />
          <KeyRow canvas={canvas} y={middle} label="True" words={truth} />
        </g>
      );
    },
  };
}

export function piecesSlide(stage: Stage): Slide {
  const { whole, settings } = stage;
  const done = whole.pieces.slice(0, settings.at + 1);
  const piece = whole.pieces[settings.at];
  if (!piece) return resultSlide(stage);
  const { column } = piece;
  const words = whole.key.map((word, place) =>
    place % COLUMNS < Math.floor(done.length / PIECES_A_COLUMN) ? wordHex(word) : undefined,
  );
  return {
    heading: headingOf(done, piece),
    note: `In column ${column + 1}, b and c are key words ${column + 1} and ${column + 1 + COLUMNS}. The marked bits are this piece. So far the attack has tried ${formatNumber(guessesIn(done))} guesses on ${counted(settings.traces, 'trace')}.`,
    description: `Key words found: ${words.filter(Boolean).join(' ') || 'none yet'}.`,
    stacked: true,
    readout: `Piece ${done.length} of ${whole.pieces.length}`,
    draw(canvas) {
      const bottom = canvas.height - keyHeight(canvas);
      const pieces = done.filter((each) => each.column === column);
      return (
        <>
          <Unknowns {...{ canvas, y: 0, pieces, words: whole.key }} />
          <Scores
            canvas={{ ...canvas, height: bottom }}
            piece={piece}
            y={2 * halvesOf(canvas) * rowHeight(canvas) + 4}
          />
          <KeyRow {...{ canvas, words }} y={bottom + canvas.size / 4} label="Key" />
        </>
      );
    },
  };
}
