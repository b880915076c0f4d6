import { Maximize, RotateCcw } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, formatFullLink, navigate, useAddress } from '../../../ui/address.ts';
import { useDisplay, useMediaQuery } from '../../../ui/display.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useSize } from '../../../ui/useSize.ts';
import { addressOf, nameOf } from '../place.ts';
import type { Place } from '../place.ts';
import { showStep, useEditing } from './editing.ts';
import { hasMoved } from './frames.ts';

const SIDES = [
  ['asked', 'Question'],
  ['revealed', 'Answer'],
] as const;

/** Moves the view when an edit changes the step's frame, or removes the step. */
function useFrameOf(place: Place): void {
  const [name, frame] = [nameOf(place), formatFullLink(addressOf(place, {}))];
  const shown = useRef({ name, frame });
  useEffect(() => {
    const { query } = currentAddress();
    const isEdited = shown.current.name === name && shown.current.frame !== frame;
    shown.current = { name, frame };
    if (isEdited || query.lesson !== name) navigate(addressOf(place, query), 'replace');
  }, [name, frame, place]);
}

/** The site's own page, laid out for the whole window and then shrunk, so that it is what students see. */
export function PreviewPane({ children }: { children: ReactNode }): ReactNode {
  const { id, place } = useEditing();
  const { setPresenting } = useDisplay();
  const [holder, room] = useSize();
  const [page, whole] = useSize();
  // A narrow screen shows the preview alone, and scrolls it.
  const fitting = useMediaQuery('(width < 900px)') ? 1 : room.height / whole.height;
  const scale = Math.min(room.width / whole.width, fitting) || 1;
  const isMoved = useAddress((address) => hasMoved(address, place));
  useFrameOf(place);
  return (
    <div className="editor-preview">
      <section className="editor-buttons" aria-label="Preview" data-own-keys>
        {isMoved ? (
          <>
            <p className="problem">Not yet the step’s frame.</p>
            <button type="button" onClick={() => showStep(id, place.step.id, place.revealed)}>
              <RotateCcw /> Back to the step’s frame
            </button>
          </>
        ) : (
          <p>
            <strong>Preview.</strong> <span className="soft">Its controls work.</span>
          </p>
        )}
        {place.step.question && (
          <Segmented
            label="Side of the question"
            options={SIDES}
            value={place.revealed ? 'revealed' : 'asked'}
            onChange={(side) => showStep(id, place.step.id, side === 'revealed')}
          />
        )}
        <button
          type="button"
          title="P comes back to the editor"
          onClick={() => setPresenting(true)}
        >
          <Maximize /> As on a projector
        </button>
      </section>
      <div ref={holder} className="editor-room">
        <div ref={page} className="editor-page" style={{ scale: String(scale) }}>
          {children}
        </div>
      </div>
    </div>
  );
}
