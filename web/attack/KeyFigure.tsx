import type { ReactNode } from 'react';
import { wordHex } from '../engine/hex.ts';
import { textWidth } from '../plots/labels.ts';
import { whole } from '../plots/words.ts';
import { Figure } from '../ui/Figure.tsx';
import { range } from '../ui/range.ts';
import type { AttemptFigureProps } from './figure.ts';
import { bitsOf, COLUMNS, KEY_BITS, WORD_BITS } from './score.ts';
import type { Score } from './score.ts';
import { captionOf, trialName } from './words.ts';

const COLUMN_GAP = 8;
const ROW_GAP = 3;
const MONO_EM = 0.62;
/** Narrower than this, the words' values give way to their bits. */
const LEAST_PITCH = 9;

type Verdict = 'right' | 'wrong' | 'unknown';

function Bit(props: { verdict: Verdict; x: number; width: number; height: number }): ReactNode {
  const { verdict, x, width, height } = props;
  const reach = Math.min(width, height) / 2 - 1.5;
  const [middle, centre] = [height / 2, x + width / 2];
  const stroke = (slope: number): string =>
    `M${centre - reach},${middle - slope * reach}L${centre + reach},${middle + slope * reach}`;
  return (
    <>
      <rect className={`key-bit ${verdict}`} {...{ x, width, height }} rx={2} />
      {verdict === 'wrong' && <path className="cross" d={stroke(1) + stroke(-1)} />}
    </>
  );
}

function verdictOf(wrong: number | undefined, bit: number): Verdict {
  if (wrong === undefined) return 'unknown';
  return (wrong >>> bit) & 1 ? 'wrong' : 'right';
}

function describe(score: Score | undefined): string {
  if (!score) return 'No key has been guessed yet.';
  const words = score.words.map(
    (word, index) =>
      `Key word ${index} is guessed as ${wordHex(word)}, with ${WORD_BITS - bitsOf(score.wrong[index] ?? 0).length} bits right.`,
  );
  return `After ${whole(score.traces)} simulated traces, ${score.correctBits} of ${KEY_BITS} key bits are right. ${words.join(' ')}`;
}

/** The attacker's guess, by the column of round one that each word enters, marked bit by bit. */
export function KeyFigure(props: AttemptFigureProps): ReactNode {
  const { trial, scores, conditions, width, height, labelSize } = props;
  const score = scores.at(-1);
  const titleSize = Math.round(1.4 * labelSize);
  const top = titleSize + 16;
  const left = textWidth('Column 4', labelSize) + 12;
  const valueRoom = 8 * MONO_EM * labelSize + 10;
  const showsValues = width - left - valueRoom >= WORD_BITS * LEAST_PITCH;
  const pitch = (width - left - (showsValues ? valueRoom : 0)) / WORD_BITS;
  const columnHeight = (height - top) / COLUMNS;
  const rowHeight = (columnHeight - COLUMN_GAP) / 2;
  const legendAt = width - textWidth('right', labelSize) - textWidth('wrong', labelSize) - 54;

  return (
    <Figure
      name="Guessed key"
      caption={captionOf(
        `The key guessed from ${whole(score?.traces ?? 0)} traces: ${trialName(trial)}`,
        conditions,
      )}
      description={describe(score)}
      width={width}
      height={height}
    >
      <g className="attack-plot" fontSize={labelSize}>
        <text className="strong" y={top / 2 - 2} fontSize={titleSize} data-testid="correct-bits">
          {score
            ? `${score.correctBits} of ${KEY_BITS} key bits right`
            : `${KEY_BITS} secret key bits`}
        </text>
        {(['right', 'wrong'] as const).map((verdict, place) => (
          <g
            key={verdict}
            transform={`translate(${legendAt + place * (textWidth('right', labelSize) + 32)} ${top / 2 - 11})`}
          >
            <Bit verdict={verdict} x={0} width={12} height={18} />
            <text className="soft" x={18} y={9}>
              {verdict}
            </text>
          </g>
        ))}
        {range(2 * COLUMNS).map((word) => {
          const [column, row] = [word % COLUMNS, Math.floor(word / COLUMNS)];
          const middle = (rowHeight - ROW_GAP) / 2;
          return (
            <g
              key={word}
              className={`lane-${column + 1}`}
              transform={`translate(0 ${top + column * columnHeight + row * rowHeight})`}
              data-testid="key-word"
            >
              {row === 0 && <text y={rowHeight - ROW_GAP / 2}>Column {column + 1}</text>}
              {range(WORD_BITS).map((place) => (
                <Bit
                  key={place}
                  verdict={verdictOf(score?.wrong[word], WORD_BITS - 1 - place)}
                  x={left + place * pitch}
                  width={pitch - 2}
                  height={rowHeight - ROW_GAP}
                />
              ))}
              {showsValues && (
                <text
                  className={score?.wrong[word] === 0 ? 'mono strong' : 'mono soft'}
                  x={width - 1}
                  y={middle}
                  textAnchor="end"
                >
                  {score ? wordHex(score.words[word] ?? 0) : '????????'}
                </text>
              )}
            </g>
          );
        })}
      </g>
    </Figure>
  );
}
