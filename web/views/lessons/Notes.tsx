/** A step's fuller text, for a student who reads alone. */
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerText } from '../../core/lessons/judge.ts';
import type { Answer } from '../../core/lessons/judge.ts';
import { paragraphsOf } from '../../core/lessons/markup.ts';
import { useDisplay, useMediaQuery } from '../../ui/display.ts';
import { Store, useStore } from '../../ui/store.ts';
import { useKeys } from '../../ui/useKeys.ts';
import type { Place } from './place.ts';
import { Prose } from './Prose.tsx';
import './notes.css';

/** The user's choice, for reading and for presenting. It lasts until the page is closed. */
const chosen = new Store<{ reading?: boolean; presenting?: boolean }>({});

/** They start open for a reader, unless they would push the view off the screen. */
function useNotesOpen(): [isOpen: boolean, toggle: () => void] {
  const mode = useDisplay().presenting ? 'presenting' : 'reading';
  const hasRoom = useMediaQuery('(width >= 1000px) and (height >= 640px)');
  const isOpen = useStore(chosen)[mode] ?? (hasRoom && mode === 'reading');
  return [isOpen, () => chosen.set({ ...chosen.get(), [mode]: !isOpen })];
}

/** A question's notes explain its answer, so they wait for it. */
function notesOf({ step: { notes, question }, revealed }: Place): string | undefined {
  return question && !revealed ? undefined : notes;
}

export function NotesButton({ place }: { place: Place }): ReactNode {
  const [isOpen, toggle] = useNotesOpen();
  useKeys({ n: toggle });
  if (!notesOf(place)) return null;
  return (
    <button
      type="button"
      className="notes-button"
      aria-label="Notes"
      aria-expanded={isOpen}
      title="A fuller explanation of this step (N)"
      onClick={toggle}
    >
      <BookOpen /> <span>Notes</span>
    </button>
  );
}

export function Notes({ place, answer }: { place: Place; answer: Answer | undefined }): ReactNode {
  const [isOpen] = useNotesOpen();
  const notes = isOpen ? notesOf(place) : undefined;
  if (!notes) return null;
  return (
    <div className="lesson-notes" role="note" aria-label="Notes on this step">
      {paragraphsOf(notes).map((paragraph, index) => (
        <p key={index}>
          <Prose>{paragraph.replaceAll('{answer}', answer ? answerText(answer) : '…')}</Prose>
        </p>
      ))}
    </div>
  );
}
