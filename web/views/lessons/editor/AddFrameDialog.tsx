import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Draft, DraftStep } from '../../../core/lessons/draft.ts';
import { currentAddress, useLinks } from '../../../ui/address.ts';
import { frameToAdd } from '../../../ui/currentFrame.ts';
import type { Frame } from '../../../ui/currentFrame.ts';
import { drafts, titleOf } from '../library/drafts.ts';
import { blankDraft, newStep, withStepAt, withValue } from './edits.ts';
import { FrameConsent } from './FrameConsent.tsx';
import { proposalOf, viewTitle } from './frames.ts';
import type { ViewInfo } from './frames.ts';
import { addDraft, editDraft } from './history.ts';
import { NOT_STORED } from './storageNotes.tsx';
import './forms.css';

const USES = {
  after: 'A new step after',
  view: 'In place of the frame of',
  reveal: 'Shown with the answer of',
};
type Use = keyof typeof USES;

function withFrame(draft: Draft, use: Use, target: string | undefined, step: DraftStep): Draft {
  const index = draft.steps.findIndex(({ id }) => id === target);
  if (index >= 0 && use === 'view') return withValue(draft, ['steps', index, 'view'], step.view);
  if (use === 'reveal' && draft.steps[index]?.question)
    return withValue(draft, ['steps', index, 'question', 'reveal'], step.view);
  // Also if another tab has just removed the step.
  return withStepAt(draft, index < 0 ? draft.steps.length : index + 1, step);
}

interface Added {
  id: string;
  stepId: string | undefined;
  use: Use;
}

function Done({
  added: { id, stepId, use },
  close,
}: {
  added: Added;
  close: () => void;
}): ReactNode {
  const link = useLinks();
  const kept = drafts.find(id);
  if (!kept) return null;
  const number = kept.value.steps.findIndex((step) => step.id === stepId) + 1;
  const what = use === 'reveal' ? 'shown with the answer of step' : 'step';
  return (
    <>
      <p role="status">
        This frame is now {what} {number} of “{titleOf(kept.value)}”.
      </p>
      {!kept.isStored && <p className="editor-warning">{NOT_STORED}</p>}
      <div className="editor-buttons">
        <button type="button" className="primary" autoFocus onClick={close}>
          Stay here
        </button>
        <a className="button" href={link(`/write/${id}.${stepId}`)} onClick={close}>
          Open the editor
        </a>
      </div>
    </>
  );
}

interface AddFrameProps {
  frame: Frame & { heading: string };
  views: readonly ViewInfo[];
}

function Form(
  props: AddFrameProps & { onAdded: (added: Added) => void; close: () => void },
): ReactNode {
  const { frame, views, onAdded, close } = props;
  const { records } = drafts.list();
  const open = records.find(({ id }) => currentAddress().query.lesson?.includes(`_${id}.`));
  const [id, setId] = useState((open ?? records[0])?.id ?? '');
  const [where, setWhere] = useState('');
  const [lessonTitle, setLessonTitle] = useState('');
  const [title, setTitle] = useState(viewTitle(views, frame.address.path) ?? '');
  // A heading may quote a typed message, or what it encrypts to.
  const [text, setText] = useState(() => (proposalOf(frame, views).typed ? '' : frame.heading));
  const draft = records.find((record) => record.id === id)?.value;
  const [use = 'after', target] = (where ? where.split(' ') : []) as [Use?, string?];

  function add(view: string): void {
    const step = { ...newStep(view), title, text };
    if (draft) editDraft(id, (stored) => withFrame(stored, use, target, step));
    const added = draft ? id : addDraft({ ...blankDraft(step), title: lessonTitle });
    onAdded({ id: added, stepId: use === 'after' ? step.id : target, use });
  }

  const stepsFor = (each: string): ReactNode[] =>
    (draft?.steps ?? []).flatMap((step, index) =>
      each === 'reveal' && !step.question ? (
        []
      ) : (
        <option key={step.id} value={`${each} ${step.id}`}>
          {USES[each as Use]} {index + 1}. {step.title}
        </option>
      ),
    );
  return (
    <>
      <label className="editor-field">
        <span>Lesson</span>
        <select
          value={id}
          onChange={({ target: { value } }) => {
            setId(value);
            setWhere('');
          }}
        >
          {records.map((record) => (
            <option key={record.id} value={record.id}>
              {titleOf(record.value)}
            </option>
          ))}
          <option value="">A new lesson</option>
        </select>
      </label>
      {draft ? (
        <label className="editor-field">
          <span>Where it goes</span>
          <select value={where} onChange={({ target: { value } }) => setWhere(value)}>
            <option value="">A new step at the end</option>
            {Object.entries(USES).map(([each, label]) => {
              const options = stepsFor(each);
              return (
                options.length > 0 && (
                  <optgroup key={each} label={`${label} …`}>
                    {options}
                  </optgroup>
                )
              );
            })}
          </select>
        </label>
      ) : (
        <label className="editor-field">
          <span>Title of the lesson</span>
          <input value={lessonTitle} onChange={({ target: { value } }) => setLessonTitle(value)} />
        </label>
      )}
      {use === 'after' && (
        <>
          <label className="editor-field">
            <span>Title of the step</span>
            <input value={title} onChange={({ target: { value } }) => setTitle(value)} />
          </label>
          <label className="editor-field">
            <span>Text</span>
            <textarea rows={3} value={text} onChange={({ target: { value } }) => setText(value)} />
          </label>
        </>
      )}
      <FrameConsent
        proposal={proposalOf(frame, views, draft)}
        action="Add it"
        onAccept={add}
        onCancel={close}
      />
    </>
  );
}

/** Puts the frame on screen into a draft, and leaves the view as it is. */
export function AddFrameDialog(props: AddFrameProps): ReactNode {
  const title = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [added, setAdded] = useState<Added>();
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      className="add-frame editor-form"
      aria-labelledby={title}
      onClose={() => frameToAdd.set(undefined)}
      data-blocks-keys
    >
      <h2 id={title}>Add this frame to a lesson</h2>
      {added ? (
        <Done {...{ added, close }} />
      ) : (
        <Form {...props} onAdded={setAdded} close={close} />
      )}
    </dialog>
  );
}
