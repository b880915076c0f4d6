import { ArrowLeft, ArrowRight, Copy, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Draft, DraftStep } from '../../../core/lessons/draft.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { newId } from '../library/records.ts';
import { previewedFrame, showStep, useEditing } from './editing.ts';
import type { Editing } from './editing.ts';
import { newStep, withStepAt, withStepMoved, withValue } from './edits.ts';
import { isAt } from './findings.ts';
import { needsAsking, proposalOf, viewTitle } from './frames.ts';
import { editDraft, undo } from './history.ts';

function keepInView(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function StepButton({
  step,
  at,
  onShow,
}: {
  step: DraftStep;
  at: number;
  onShow: () => void;
}): ReactNode {
  const { id, index, views, findings } = useEditing();
  const faults = findings.filter(
    (finding) => !finding.isAdvice && isAt(finding, ['steps', at], true),
  );
  const kind = step.question ? ', question' : step.sweep ? ', several clicks' : '';
  return (
    <button
      type="button"
      ref={at === index ? keepInView : null}
      aria-current={at === index ? 'step' : undefined}
      onClick={() => {
        showStep(id, step.id);
        onShow();
      }}
    >
      <strong>
        {at + 1}. {step.title || 'Untitled step'}
      </strong>
      <span className="soft small">
        {viewTitle(views, step.view) ?? 'No view'}
        {kind}
      </span>
      {faults.length > 0 && <span className="problem">{faults.length} to finish</span>}
    </button>
  );
}

/** The preview's frame, if its author need not be asked about it. */
function plainFrame(editing: Editing): string | undefined {
  try {
    const proposal = proposalOf(previewedFrame(editing), editing.views, editing.draft);
    return needsAsking(proposal) ? undefined : proposal.link;
  } catch {
    return undefined;
  }
}

/** `onShow` is called when the user turns to a step. */
export function StepList({ onShow }: { onShow: () => void }): ReactNode {
  const editing = useEditing();
  const { id, draft, index } = editing;
  const { steps } = draft;
  const [deleted, setDeleted] = useState<{ step: DraftStep; left: Draft }>();
  const step = steps[index];
  if (!step) return null;

  function insert(added: DraftStep): void {
    editDraft(id, (stored) => withStepAt(stored, index + 1, added));
    showStep(id, added.id);
    onShow();
  }
  const move = (by: number): void =>
    editDraft(id, (stored) => withStepMoved(stored, index, index + by));
  function remove(removed: DraftStep): void {
    showStep(id, (steps[index + 1] ?? steps[index - 1])?.id);
    editDraft(id, (stored) => {
      const left = withValue(stored, ['steps', index], undefined);
      setDeleted({ step: removed, left });
      return left;
    });
  }
  function restore(): void {
    undo(id);
    showStep(id, deleted?.step.id);
  }

  return (
    <section className="editor-steps" aria-label="Steps of the draft" data-own-keys>
      <div className="editor-buttons">
        <button type="button" onClick={() => insert(newStep(plainFrame(editing) ?? step.view))}>
          <Plus /> Add a step
        </button>
        <IconButton
          label="Copy this step"
          onClick={() => insert({ ...step, id: newId(), title: `${step.title} (copy)`.trim() })}
        >
          <Copy />
        </IconButton>
        <IconButton label="Move this step earlier" disabled={index === 0} onClick={() => move(-1)}>
          <ArrowLeft />
        </IconButton>
        <IconButton
          label="Move this step later"
          disabled={index === steps.length - 1}
          onClick={() => move(1)}
        >
          <ArrowRight />
        </IconButton>
        <IconButton
          label="Delete this step"
          disabled={steps.length === 1}
          onClick={() => remove(step)}
        >
          <Trash2 />
        </IconButton>
        {deleted?.left === draft && (
          <p role="status">
            Deleted “{deleted.step.title.slice(0, 40) || 'Untitled step'}”.{' '}
            <button type="button" onClick={restore}>
              Bring it back
            </button>
          </p>
        )}
      </div>
      <ol>
        {steps.map((each, at) => (
          <li key={each.id}>
            <StepButton step={each} {...{ at, onShow }} />
          </li>
        ))}
      </ol>
    </section>
  );
}
