import { Pencil } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { RFC_QUARTER_EXAMPLE } from '../../core/simulation/examples.ts';
import { hexNumber, TextProblem, wordHex } from '../../core/text/hex.ts';
import { showField, useRefusal } from '../../ui/refusedFields.ts';
import { item, LETTERS } from './stateWords.ts';

function parseWord(text: string, letter: string): { value?: number; problem?: string } {
  try {
    return { value: parseInt(hexNumber(text, 8), 16) };
  } catch (error) {
    if (!(error instanceof TextProblem)) throw error;
    return { problem: `Word ${letter} ${error.message}.` };
  }
}

interface WordsFormProps {
  words: number[];
  onChange: (words: number[]) => void;
}

/** Edits the quarter round's inputs. A word takes effect as soon as it is valid. */
export function WordsForm({ words, onChange }: WordsFormProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const refused = Object.entries(typed).filter(([letter, text]) => parseWord(text, letter).problem);
  const [firstRefused] = refused[0] ?? [];
  useRefusal(firstRefused !== undefined, {
    label: `Word ${firstRefused}`,
    show: () => showField(`${id}${firstRefused}`),
    discard: () => setTyped({}),
  });
  return (
    <>
      <button
        type="button"
        popoverTarget={id}
        onClick={() => setTyped(Object.fromEntries(refused))}
      >
        <Pencil /> Words
      </button>
      <div id={id} className="share-menu" popover="auto" role="group" aria-label="Words">
        <div className="inputs">
          {LETTERS.map((letter, row) => {
            const text = typed[letter] ?? wordHex(item(words, row));
            const { problem } = parseWord(text, letter);
            return (
              <div key={letter} className="field">
                <label htmlFor={id + letter}>Word {letter}</label>
                <input
                  id={id + letter}
                  value={text}
                  spellCheck={false}
                  autoComplete="off"
                  autoCapitalize="off"
                  aria-invalid={problem !== undefined}
                  aria-describedby={`${id}${letter}-problem`}
                  onChange={({ target }) => {
                    setTyped({ ...typed, [letter]: target.value });
                    const { value } = parseWord(target.value, letter);
                    if (value !== undefined) onChange(words.with(row, value));
                  }}
                />
                <p id={`${id}${letter}-problem`} className="problem" aria-live="polite">
                  {problem}
                </p>
              </div>
            );
          })}
          <button
            type="button"
            onClick={() => {
              setTyped({});
              onChange(RFC_QUARTER_EXAMPLE);
            }}
          >
            Use RFC 8439’s example
          </button>
        </div>
      </div>
    </>
  );
}
