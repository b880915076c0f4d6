import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { Prose } from '../Prose.tsx';

interface AskedProps {
  text: string;
  marks: number;
  hints: readonly string[];
  field: ReactNode;
  /** Follows the text. */
  children?: ReactNode;
}

/** A question of homework, as the lesson bar lays it out. */
export function Asked({ text, marks, hints, field, children }: AskedProps): ReactNode {
  const [isHinted, setHinted] = useState(false);
  return (
    <>
      <p className="lesson-text">
        <Prose>{text}</Prose> <span className="soft marks">({counted(marks, 'mark')})</span>{' '}
        {isHinted && hints.length > 0 && (
          <span className="hint">
            <strong>Hint:</strong> <Prose>{hints.join(' ')}</Prose>{' '}
          </span>
        )}
        {children}
      </p>
      {field}
      {hints.length > 0 && (
        <button
          type="button"
          className="icon quiet"
          aria-label="Hint"
          title="A hint, which costs no marks"
          aria-expanded={isHinted}
          onClick={() => setHinted(!isHinted)}
        >
          <Lightbulb />
        </button>
      )}
    </>
  );
}
