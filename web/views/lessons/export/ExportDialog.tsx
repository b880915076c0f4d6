import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { isAssignment } from '../../../core/lessons/homework/assignment.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { Fault } from '../../../ui/fields.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import type { Student } from './handout.ts';
import { SaveFiles } from './SaveFiles.tsx';
import type { Paper } from './sheet.ts';
import { StudentForm } from './StudentForm.tsx';
import { useHandout } from './useHandout.ts';
import './exportDialog.css';

const PAPERS = [
  ['A4', 'A4'],
  ['Letter', 'Letter'],
] as const;

/** Many browsers outside America are set to American English, so the time zone must agree. */
function usualPaper(): Paper {
  const isAmerican = Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith('America/');
  return isAmerican && /-(US|CA|MX|CL|CO)$/.test(navigator.language) ? 'Letter' : 'A4';
}

interface WorkProps {
  lesson: Lesson;
  student: Student | undefined;
  paper: Paper;
}

function Work({ lesson, student, paper }: WorkProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const { progress, handout, failure, skip } = useHandout(lesson, student, holder);
  if (handout) return <SaveFiles {...{ handout, paper }} />;
  if (failure) return <Fault>{`Nothing was saved. ${failure}`}</Fault>;
  return (
    <div className="export-work">
      <div ref={holder} className="export-view" />
      <div>
        <p role="status">{progress?.doing}</p>
        <progress aria-label="Export" value={progress?.done} max={progress?.total} />
        <p className="soft small">Keep this tab in front. In the background, the export pauses.</p>
        <button type="button" disabled={!progress?.isPicture} onClick={skip}>
          Skip this picture
        </button>
      </div>
    </div>
  );
}

/** Starts the export as it opens. Closing it cancels whatever is left. */
export function ExportDialog({
  lesson,
  onClose,
}: {
  lesson: Lesson;
  onClose: () => void;
}): ReactNode {
  const title = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const [paper, setPaper] = useState(usualPaper);
  const [student, setStudent] = useState<Student>();
  return createPortal(
    <dialog
      ref={dialog}
      className="export-dialog"
      aria-labelledby={title}
      onClose={onClose}
      data-blocks-keys
    >
      <h2 id={title}>Export “{lesson.title}”</h2>
      <p>
        You get one ZIP file, with slides for PowerPoint, and a worksheet and an answer sheet for
        Word. LibreOffice opens them too.
      </p>
      {isAssignment(lesson) && !student ? (
        <StudentForm lesson={lesson} onChoose={setStudent} />
      ) : (
        <Work {...{ lesson, student, paper }} />
      )}
      <footer>
        <span>Paper</span>
        <Segmented label="Paper" options={PAPERS} value={paper} onChange={setPaper} />
        <button type="button" className="export-close" onClick={() => dialog.current?.close()}>
          <span className="while-working">Cancel</span>
          <span className="when-done">Close</span>
        </button>
      </footer>
    </dialog>,
    document.body,
  );
}
