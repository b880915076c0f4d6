import { Play } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { LESSON_FOLDER, LESSON_INDEX } from '../../../core/site/release.ts';
import { useLinks } from '../../../ui/address.ts';
import { ExportLesson } from '../export/ExportLesson.tsx';
import { homeworkQuery } from '../library/assignments.ts';
import { runnableDraft } from '../library/drafts.ts';
import { LinkToHandOut } from '../library/LinkToHandOut.tsx';
import { portableName } from '../library/loaded.ts';
import { useEditing } from './editing.ts';
import { toneOf, wordsOf } from './fields.tsx';
import type { Finding } from './findings.ts';
import { fileNameOf, SaveFileButton } from './storageNotes.tsx';
import { isPending } from './useAnswers.ts';

const FIELD_NAMES: Record<string, string> = {
  view: 'frame',
  ask: 'question',
  reveal: 'frame of the answer',
  sweep: 'clicks',
  within: 'per cent',
  assignment: 'homework',
};

/** Such as “Step 2, choices”. */
function placeOf({ path }: Finding): string {
  const inStep = path[0] === 'steps' && typeof path[1] === 'number';
  const [first, second] = path.slice(inStep ? 2 : 0).map(String);
  const field = first === 'question' ? (second ?? first) : first;
  const where = inStep ? `Step ${Number(path[1]) + 1}` : 'Lesson';
  return field ? `${where}, ${FIELD_NAMES[field] ?? field}` : where;
}

type Show = (finding: Finding) => void;

function FindingList({ findings, onShow }: { findings: Finding[]; onShow: Show }): ReactNode {
  return (
    <ul className="editor-finding-list">
      {findings.map((finding, index) => (
        <li key={index}>
          <button type="button" onClick={() => onShow(finding)}>
            <strong>{placeOf(finding)}</strong>
            <span className={toneOf(finding)}>{wordsOf(finding)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function LinkSection({ lesson }: { lesson: Lesson }): ReactNode {
  const link = useMemo(
    () => new URL(`#/lessons/${portableName(lesson)}`, location.href).href,
    [lesson],
  );
  return (
    <section className="editor-field">
      <h3>As a link</h3>
      <p className="soft small">
        The link contains the whole lesson as it is now, so copy it again after a change.
      </p>
      <LinkToHandOut link={link} label="Link to the lesson" />
    </section>
  );
}

function HomeworkWays({ lesson }: { lesson: Lesson }): ReactNode {
  const { draft } = useEditing();
  const link = useLinks();
  const query = useMemo(() => homeworkQuery(lesson), [lesson]);
  return (
    <>
      <p role="status">
        Every check passes for a sample student. Setting it tries the other draws.
      </p>
      {lesson.assignment?.seed ? (
        <p>
          This homework has already been set. To keep its seed, save the file and open it under{' '}
          <a href={link('/homework/set')}>Set homework</a>.
        </p>
      ) : (
        <div className="editor-buttons">
          <a className="button primary" href={link('/homework/set', query)}>
            Set it for a class
          </a>
          <a className="button" href={link('/homework', query)}>
            Try it as a student
          </a>
        </div>
      )}
      <section className="editor-field">
        <h3>Keep your own copy</h3>
        <p className="soft small">
          This file has the solutions’ texts. Students get another, when you set it.
        </p>
        <SaveFileButton draft={draft} />
      </section>
    </>
  );
}

function LessonWays({ lesson }: { lesson: Lesson }): ReactNode {
  const { draft } = useEditing();
  const link = useLinks();
  return (
    <>
      <p role="status">Every check passes. It takes about {lesson.minutes} min.</p>
      <div className="editor-buttons">
        <a className="button primary" href={link(`/lessons/${lesson.id}`)}>
          <Play /> Run the lesson
        </a>
      </div>
      <LinkSection lesson={lesson} />
      <section className="editor-field">
        <h3>As a file</h3>
        <p className="soft small">
          Students drop it on the page of lessons. It is also your backup.
        </p>
        <SaveFileButton draft={draft} />
      </section>
      <section className="editor-field">
        <h3>From your own copy of the site</h3>
        <p className="soft small">
          Put the file in a folder <code>{LESSON_FOLDER}</code> beside the site’s index.html, with
          this as <code>{LESSON_INDEX}</code>:
        </p>
        <pre>{`version: 1\nlessons:\n  - ${fileNameOf(draft)}`}</pre>
      </section>
    </>
  );
}

export function SharePane({ onShow }: { onShow: Show }): ReactNode {
  const { id, draft, findings, worked } = useEditing();
  const lesson = useMemo(() => runnableDraft(id, draft), [id, draft]);
  const faults = findings.filter(({ isAdvice }) => !isAdvice);
  const advice = findings.filter(({ isAdvice }) => isAdvice);
  const isChecking = worked.some(isPending);
  const isReady = lesson && faults.length === 0 && !isChecking;
  return (
    <>
      {faults.length > 0 && <h3>Finish these before you share it</h3>}
      <FindingList findings={faults} onShow={onShow} />
      {isChecking && <p role="status">Computing the answers, to check them…</p>}
      <FindingList findings={advice} onShow={onShow} />
      {isReady ? (
        <>
          {lesson.assignment ? <HomeworkWays lesson={lesson} /> : <LessonWays lesson={lesson} />}
          <section className="editor-field">
            <h3>As slides, a worksheet and an answer sheet</h3>
            <ExportLesson lesson={lesson} />
          </section>
        </>
      ) : (
        <section className="editor-field">
          <p className="soft small">
            You can save it as it is, and open the file in the editor later.
          </p>
          <SaveFileButton draft={draft} />
        </section>
      )}
    </>
  );
}
