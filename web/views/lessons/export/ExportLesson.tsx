import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { showNotice } from '../../../ui/notices.ts';
import type { ExportDialog } from './ExportDialog.tsx';

interface ExportLessonProps {
  lesson: Lesson;
  /** For the button. With `icon` among its names, the button has no text. */
  className?: string;
}

/** A button that saves a lesson as slides, a worksheet and an answer sheet. Its code loads on a press. */
export function ExportLesson({ lesson, className = '' }: ExportLessonProps): ReactNode {
  // It keeps the lesson as it was at the press, since an editor may go on to change it.
  const [open, setOpen] = useState<{ Dialog: typeof ExportDialog; lesson: Lesson }>();
  function start(): void {
    import('./ExportDialog.tsx').then(
      (loaded) => setOpen((before) => before ?? { Dialog: loaded.ExportDialog, lesson }),
      () => showNotice('The export could not be downloaded. Check the connection, and reload.'),
    );
  }
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={`Export “${lesson.title}”`}
        title="Export as slides, a worksheet and an answer sheet"
        onClick={start}
      >
        <Download /> {!className.split(' ').includes('icon') && 'Export'}
      </button>
      {open && <open.Dialog lesson={open.lesson} onClose={() => setOpen(undefined)} />}
    </>
  );
}
