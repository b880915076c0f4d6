import type { ReactNode } from 'react';
import type { Design } from '../core/design.ts';
import { reducedNote } from '../../hdl/catalogue/reduced.ts';
import './reducedNote.css';

/** Shown only if one of the designs runs ChaCha8 or ChaCha12. */
export function ReducedNote({ designs }: { designs: readonly Design[] }): ReactNode {
  const note = reducedNote(designs);
  return (
    note && (
      <p className="reduced-note" role="note">
        {note}
      </p>
    )
  );
}
