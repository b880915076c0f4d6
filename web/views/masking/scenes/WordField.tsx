import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { hexDigits, TextProblem, wordHex } from '../../../core/text/hex.ts';
import { counted } from '../../../core/text/numbers.ts';
import { showField, useRefusal } from '../../../ui/refusedFields.ts';

interface WordFieldProps {
  word: number;
  onChange: (word: number) => void;
}

function readWord(text: string): number | string {
  try {
    const digits = hexDigits(text);
    if (digits.length >= 1 && digits.length <= 8) return parseInt(digits, 16);
    return `The word has ${counted(digits.length, 'digit')}; it needs 1 to 8.`;
  } catch (error) {
    if (error instanceof TextProblem) return `The word ${error.message}.`;
    throw error;
  }
}

/** A 32-bit word in hex. What is typed stays as it is until the field is left. */
export function WordField({ word, onChange }: WordFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const read = typed === undefined ? word : readWord(typed);
  const id = useId();
  useRefusal(typeof read === 'string', {
    label: 'Word',
    show: () => showField(id),
    discard: () => setTyped(undefined),
  });
  return (
    <>
      <input
        id={id}
        autoComplete="off"
        className="mono masking-word"
        aria-label="Word, in hex"
        aria-invalid={typeof read === 'string'}
        spellCheck={false}
        value={typed ?? wordHex(word)}
        onChange={({ target }) => {
          setTyped(target.value);
          const next = readWord(target.value);
          if (typeof next === 'number') onChange(next);
        }}
        onBlur={() => typeof read === 'number' && setTyped(undefined)}
      />
      <span className="problem" role="status">
        {typeof read === 'string' && read}
      </span>
    </>
  );
}
