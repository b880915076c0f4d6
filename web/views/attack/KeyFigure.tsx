import type { ReactNode } from 'react';
import { toHex } from '../../core/text/hex.ts';
import { textWidth } from '../../ui/plots/labels.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { Figure } from '../../ui/Figure.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { range } from '../../core/range.ts';
import type { AttemptFigureProps } from './figure.ts';
import { COLUMNS, KEY_BITS, keyOf } from '../../core/attack/score.ts';
import type { Score } from '../../core/attack/score.ts';
import { captionOf, trialName } from './captions.ts';

const DIGITS = 8;
const DIGIT_BITS = 4;
const ROW_GAP = 8;
const MONO_EM = 0.6;
const ROW_NAMES = ['True key', 'Guess', 'Each bit'];

type Verdict = 'right' | 'wrong' | 'unknown';

function Bit({ verdict, ...box }: Box & { verdict: Verdict }): ReactNode {
  const { x, y, width, height } = box;
  const reach = Math.min(width, height) / 2 - 1.5;
  const [middle, centre] = [y + height / 2, x + width / 2];
  const stroke = (slope: number): string =>
    `M${centre - reach},${middle - slope * reach}L${centre + reach},${middle + slope * reach}`;
  return (
    <>
      <rect className={`key-bit ${verdict}`} {...box} rx={2} />
      {verdict === 'wrong' && <path className="cross" d={stroke(1) + stroke(-1)} />}
    </>
  );
}

interface DigitProps {
  /** Both are left out before the first guess. */
  truth: string | undefined;
  guess: string | undefined;
  x: number;
  width: number;
  line: number;
  bitHeight: number;
}

/** A hex digit of the key, the guess under it, and under that the guess's bits from the highest. */
function Digit({ truth, guess, x, width, line, bitHeight }: DigitProps): ReactNode {
  const wrong = parseInt(truth ?? '0', 16) ^ parseInt(guess ?? '0', 16);
  const verdictOf = (bit: number): Verdict => ((wrong >> bit) & 1 ? 'wrong' : 'right');
  const label = { x: x + width / 2, textAnchor: 'middle' } as const;
  return (
    <>
      <text className={truth ? 'mono' : 'mono soft'} y={line / 2} {...label} data-digit="true">
        {truth ?? '?'}
      </text>
      <text
        className={guess && wrong === 0 ? 'mono strong' : 'mono soft'}
        y={1.5 * line}
        {...label}
        data-digit="guess"
      >
        {guess ?? '?'}
      </text>
      {range(DIGIT_BITS).map((place) => (
        <Bit
          key={place}
          verdict={guess ? verdictOf(DIGIT_BITS - 1 - place) : 'unknown'}
          x={x + 1}
          y={2 * line + 2 + place * bitHeight}
          width={width - 2}
          height={bitHeight - 2}
        />
      ))}
    </>
  );
}

function describe(score: Score | undefined, truth = '', guess = ''): string {
  if (!score) return 'No key has been guessed yet.';
  return `After ${formatNumber(score.traces)} simulated traces, ${score.correctBits} of ${KEY_BITS} key bits are right. The true key is ${truth}, and the guess is ${guess}.`;
}

/**
 * The true key and the guess, in the order typed. Sixteen bytes to a line, as in the state, so each
 * word stands in the column of round one that it enters.
 */
export function KeyFigure(props: AttemptFigureProps): ReactNode {
  const { trial, scores, conditions, width, height, labelSize } = props;
  const score = scores.at(-1);
  const [truth, guess] = score ? [conditions.key, keyOf(score.words)].map(toHex) : [];
  const titleSize = Math.round((width < 28 * labelSize ? 1.2 : 1.4) * labelSize);
  const [titleHeight, line] = [titleSize + 14, Math.round(1.25 * labelSize)];
  const top = titleHeight + line + 2;
  const left = textWidth('True key', labelSize) + 6;
  // Words are at least half a digit apart. A word's digits stay close, so that they read as one number.
  const pitch = Math.min((width - left) / (COLUMNS * (DIGITS + 0.5) - 0.5), 1.15 * labelSize);
  const wordX = (column: number): number =>
    left + (column * (width - left - DIGITS * pitch)) / (COLUMNS - 1);
  const rowHeight = Math.min((height - top) / 2, 2 * line + DIGIT_BITS * 1.5 * pitch + ROW_GAP);
  const bitHeight = (rowHeight - 2 * line - ROW_GAP) / DIGIT_BITS;
  const legendAt = width - textWidth('right', labelSize) - textWidth('wrong', labelSize) - 54;

  return (
    <Figure
      name="Guessed key"
      caption={captionOf(
        `The key guessed from ${formatNumber(score?.traces ?? 0)} traces: ${trialName(trial)}`,
        conditions,
      )}
      description={describe(score, truth, guess)}
      width={width}
      height={height}
    >
      <g className="attack-plot" fontSize={labelSize}>
        <text
          className="strong"
          y={titleHeight / 2 - 2}
          fontSize={titleSize}
          data-testid="correct-bits"
        >
          {score
            ? `${score.correctBits} of ${KEY_BITS} key bits right`
            : `${KEY_BITS} secret key bits`}
        </text>
        {(['right', 'wrong'] as const).map((verdict, place) => (
          <g
            key={verdict}
            transform={`translate(${legendAt + place * (textWidth('right', labelSize) + 32)} ${titleHeight / 2 - 9})`}
          >
            <Bit verdict={verdict} x={0} y={0} width={14} height={14} />
            <text className="soft" x={18} y={7}>
              {verdict}
            </text>
          </g>
        ))}
        {range(COLUMNS).map((column) => (
          <text
            key={column}
            className="soft"
            x={wordX(column) + (DIGITS * pitch) / 2}
            y={titleHeight + line / 2}
            textAnchor="middle"
          >
            Column {column + 1}
          </text>
        ))}
        {range(2).map((row) => (
          <g key={row} transform={`translate(0 ${top + row * rowHeight})`}>
            {ROW_NAMES.map((name, at) => (
              <text
                key={name}
                className="soft"
                y={at < 2 ? (at + 0.5) * line : 2 * line + 2 * bitHeight}
              >
                {name}
              </text>
            ))}
            {range(COLUMNS).map((column) => (
              <g
                key={column}
                className={`lane-${column + 1}`}
                fontSize={Math.min(1.15 * labelSize, pitch / MONO_EM)}
                data-testid="key-word"
              >
                {range(DIGITS).map((digit) => {
                  const at = (row * COLUMNS + column) * DIGITS + digit;
                  return (
                    <Digit
                      key={digit}
                      truth={truth?.[at]}
                      guess={guess?.[at]}
                      x={wordX(column) + digit * pitch}
                      {...{ width: pitch, line, bitHeight }}
                    />
                  );
                })}
              </g>
            ))}
          </g>
        ))}
      </g>
    </Figure>
  );
}
