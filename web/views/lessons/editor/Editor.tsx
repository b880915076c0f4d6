import { ArrowLeft, CircleHelp, Redo2, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Draft } from '../../../core/lessons/draft.ts';
import { currentAddress, displayQuery, formatAddress } from '../../../ui/address.ts';
import { useMediaQuery } from '../../../ui/display.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { drafts } from '../library/drafts.ts';
import { previewName } from '../library/names.ts';
import { useRecords } from '../library/records.ts';
import type { Kept } from '../library/records.ts';
import { usePlace } from '../library/usePlace.ts';
import type { Place } from '../place.ts';
import { EditingContext, fieldId, showStep, useEditing } from './editing.ts';
import { withValue } from './edits.ts';
import type { Path } from './edits.ts';
import { findingsOf } from './findings.ts';
import type { Finding } from './findings.ts';
import type { ViewInfo } from './frames.ts';
import { editDraft, possibleMoves, redo, undo } from './history.ts';
import { LessonForm } from './LessonForm.tsx';
import { PreviewPane } from './PreviewPane.tsx';
import { shownSteps } from './preview.ts';
import { SharePane } from './SharePane.tsx';
import { StepForm } from './StepForm.tsx';
import { StepList } from './StepList.tsx';
import { NOT_STORED, SaveFileButton } from './storageNotes.tsx';
import { useAnswers } from './useAnswers.ts';
import './editor.css';
import './forms.css';

type Tab = 'lesson' | 'step' | 'share' | 'preview';

function Header({ isStored }: { isStored: boolean }): ReactNode {
  const { id, draft } = useEditing();
  const { canUndo, canRedo } = possibleMoves(id, draft);
  const list = formatAddress({ path: '/write', query: displayQuery(currentAddress().query) });
  return (
    <div className="editor-buttons">
      <a className="button" href={list}>
        <ArrowLeft /> Your drafts
      </a>
      <p className="soft small">{isStored ? 'Saved' : 'Not saved'}</p>
      <a
        className="button icon"
        href="#/manual/guide/writing-lessons"
        target="_blank"
        aria-label="How to write a lesson"
        title="How to write a lesson, in a new tab"
      >
        <CircleHelp />
      </a>
      <IconButton label="Undo" disabled={!canUndo} onClick={() => undo(id)}>
        <Undo2 />
      </IconButton>
      <IconButton label="Redo" disabled={!canRedo} onClick={() => redo(id)}>
        <Redo2 />
      </IconButton>
    </div>
  );
}

/** Focuses the field at the path, or the nearest one around it, once its form is drawn. */
function focusField(path: readonly PropertyKey[]): void {
  requestAnimationFrame(() => {
    const ids = path.map((_, at) => fieldId(path.slice(0, path.length - at)));
    ids
      .map((id) => document.getElementById(id))
      .find(Boolean)
      ?.focus();
  });
}

function Panes({ isStored, children }: { isStored: boolean; children: ReactNode }): ReactNode {
  const { id, draft, index, findings } = useEditing();
  const isNarrow = useMediaQuery('(width < 900px)');
  const [chosen, setTab] = useState<Tab>(draft.title && draft.summary ? 'step' : 'lesson');
  const tab = chosen === 'preview' && !isNarrow ? 'step' : chosen;
  const step = draft.steps[index];
  const faults = findings.filter(({ isAdvice }) => !isAdvice).length;
  const tabs: [Tab, string][] = [
    ['lesson', 'Lesson'],
    ['step', `Step ${index + 1}`],
    ['share', faults > 0 && !isNarrow ? `Share (${faults} to finish)` : 'Share'],
  ];

  function show({ path }: Finding): void {
    const faulty = path[0] === 'steps' ? draft.steps[Number(path[1])] : undefined;
    if (faulty) showStep(id, faulty.id);
    setTab(faulty ? 'step' : 'lesson');
    focusField(path);
  }
  function undoByKey(event: KeyboardEvent): void {
    const isOurs = (event.target as Element).closest('[data-own-keys]');
    const key = event.key.toLowerCase();
    if (!isOurs || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)(id);
  }

  return (
    <div className="lesson-editor" data-tab={tab} onKeyDown={undoByKey}>
      <section className="editor-head" aria-label="Lesson editor" data-own-keys>
        <Header isStored={isStored} />
        {!isStored && (
          <p className="editor-warning small" role="alert">
            {NOT_STORED} <SaveFileButton draft={draft} />
          </p>
        )}
        <Segmented
          label="Page of the editor"
          options={isNarrow ? [...tabs, ['preview', 'Preview']] : tabs}
          value={tab}
          onChange={setTab}
        />
      </section>
      <section
        key={tab === 'step' ? step?.id : tab}
        className="editor-form"
        aria-label="Form"
        data-own-keys
      >
        {tab === 'lesson' && <LessonForm />}
        {tab === 'step' && step && <StepForm step={step} />}
        {tab === 'share' && <SharePane onShow={show} />}
      </section>
      <PreviewPane>{children}</PreviewPane>
      <StepList onShow={() => tab !== 'preview' && setTab('step')} />
    </div>
  );
}

interface EditorProps {
  views: readonly ViewInfo[];
  /** The site's page, which is the preview. */
  children: ReactNode;
}

function OpenDraft({
  kept,
  place,
  views,
  children,
}: EditorProps & { kept: Kept<Draft>; place: Place }): ReactNode {
  const { id, value: draft, isStored } = kept;
  const steps = useMemo(() => shownSteps(draft), [draft]);
  const index = place.lesson.steps.indexOf(place.step);
  const worked = useAnswers(steps, index, draft.assignment !== undefined);
  const findings = findingsOf(draft, steps, worked);
  const set = (path: Path, value: unknown, how?: 'typed'): void =>
    editDraft(id, (stored) => withValue(stored, path, value), how && fieldId(path));
  return (
    <EditingContext value={{ id, draft, place, index, views, findings, worked, set }}>
      <Panes isStored={isStored}>{children}</Panes>
    </EditingContext>
  );
}

/** The forms of the draft that the address names, around the page that shows its step. */
export function Editor(props: EditorProps): ReactNode {
  const place = usePlace();
  const { records } = useRecords(drafts);
  const kept = records.find(({ id }) => previewName(id) === place?.lesson.id);
  const [last, setLast] = useState(kept);
  if (kept && kept !== last) setLast(kept);
  if (!place) return <Loading />;
  if (kept) return <OpenDraft key={kept.id} {...{ kept, place }} {...props} />;
  return (
    <main className="view-message">
      <h1>This draft has been deleted, or can no longer be read.</h1>
      {last && previewName(last.id) === place.lesson.id && (
        <button type="button" className="primary" onClick={() => drafts.put(last.id, last.value)}>
          Bring back this tab’s copy
        </button>
      )}
      <a href="#/write">Your drafts</a>
    </main>
  );
}
