/** The opening frame: four bits of the key, and their 16 possible values. */
import { DIGIT_BITS, digitText, GUESSES } from '../../../core/attack/introduction/digit.ts';
import { KEY_BITS } from '../../../core/attack/score.ts';
import { range } from '../../../core/range.ts';
import { BitRow } from '../../../ui/BitRow.tsx';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { Cell, Hotspot } from '../../../ui/glyphs.tsx';
import type { Stage } from './stage.tsx';

const WORD_BITS = 32;

export function chooseSlide({ settings: { guess }, set }: Stage): Slide {
  return {
    heading: `A ${KEY_BITS}-bit key has far too many values to try. But four of its bits have only ${GUESSES}, and power traces can test each one.`,
    note: 'The circuit’s key is secret. We may record its power as often as we like, each time with a new counter and nonce, which are public.',
    description: `The guess is ${digitText(guess)}.`,
    readout: `Guess ${digitText(guess)}`,
    draw({ width, height, size, narrow }) {
      const perRow = narrow ? 4 : 8;
      const row = Math.min(3.8 * size, (height - 8 * size) / (2 + GUESSES / perRow));
      const top = Math.max(0, (height - 8 * size - row * (2 + GUESSES / perRow)) / 2);
      const wordWidth = width / 8;
      const [wordsY, bitsY] = [top + 1.6 * size, top + 4.6 * size + row];
      const guessesY = bitsY + row + 3 * size;
      const shownBits = narrow ? 12 : WORD_BITS;
      const cells = range(shownBits).map((place) =>
        place < shownBits - DIGIT_BITS ? { text: '' } : { text: '?', tone: 'tone-accent' as const },
      );
      return (
        <>
          <text className="strong" y={top + 0.7 * size}>
            The key: eight secret words of 32 bits
          </text>
          {range(8).map((word) => (
            <Cell
              key={word}
              className="strong"
              tone={word === 7 ? 'tone-accent' : undefined}
              {...{ x: word * wordWidth + 2, y: wordsY, width: wordWidth - 4, height: row - 4 }}
            >
              {narrow ? String(word + 1) : `Word ${word + 1}`}
            </Cell>
          ))}
          <text className="strong" y={bitsY - 0.9 * size}>
            The lowest four bits of word 8
          </text>
          <path
            className="wire fine tone-accent"
            d={`M${width - wordWidth / 4},${wordsY + row - 4}V${bitsY}`}
          />
          <BitRow {...{ cells, x: 0, y: bitsY, width, height: row }} />
          <text className="strong" y={guessesY - 0.9 * size}>
            Choose a guess for those four bits
          </text>
          {range(GUESSES).map((each) => {
            const box = {
              x: ((each % perRow) * width) / perRow + 3,
              y: guessesY + Math.floor(each / perRow) * row,
              width: width / perRow - 6,
              height: row - 6,
            };
            return (
              <g key={each} fontSize={Math.max(size, 0.36 * row)}>
                <Cell {...box} tone={each === guess ? 'tone-accent' : undefined}>
                  {digitText(each)}
                </Cell>
                <Hotspot
                  {...box}
                  label={`Guess ${digitText(each)}`}
                  pressed={each === guess}
                  onPress={() => set({ guess: each })}
                />
              </g>
            );
          })}
        </>
      );
    },
  };
}
