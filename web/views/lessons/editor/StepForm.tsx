import type { ReactNode } from 'react';
import type { DraftStep } from '../../../core/lessons/draft.ts';
import { FRAME_SECTIONS } from '../../../core/lessons/frames.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { showSide, useEditing } from './editing.ts';
import { withValue } from './edits.ts';
import { Findings, NumberField, Options, TextField, CheckboxField } from './fields.tsx';
import { FrameField } from './FrameField.tsx';
import { viewOf, viewTitle } from './frames.ts';
import { QuestionForm } from './QuestionForm.tsx';
import { startingSweep, SweepForm } from './SweepForm.tsx';

const KINDS = [
  ['frame', 'One frame'],
  ['sweep', 'Several clicks'],
  ['question', 'A question'],
] as const;
type Kind = (typeof KINDS)[number][0];

const ANSWER_TEXT = 'The answer is {answer}.';

/** By step: the question or sweep that another kind has replaced, until the page is closed. */
const setAside = new Map<string | undefined, Pick<DraftStep, 'question' | 'sweep'>>();

function withKind(step: DraftStep, kind: Kind): DraftStep {
  const { question, sweep, ...rest } = step;
  const earlier = setAside.get(step.id);
  const kept = { question: question ?? earlier?.question, sweep: sweep ?? earlier?.sweep };
  setAside.set(step.id, kept);
  if (kind === 'question') {
    const asked = kept.question ?? { ask: '', answer: {}, hints: [] };
    return { ...rest, question: asked, text: step.text || ANSWER_TEXT };
  }
  const plain = { ...rest, text: step.text === ANSWER_TEXT ? '' : step.text };
  return withValue(
    plain,
    ['sweep'],
    kind === 'sweep' ? (kept.sweep ?? startingSweep(step)) : undefined,
  );
}

function ViewPicker({ step }: { step: DraftStep }): ReactNode {
  const { index, views, set } = useEditing();
  const options = views
    .filter(
      ({ section, group }) =>
        FRAME_SECTIONS.includes(section) && !/course|reference/.test(group ?? ''),
    )
    .map(({ section }) => ({
      value: `/${section}`,
      text: viewTitle(views, `/${section}`) ?? section,
    }));
  const shown = `/${viewOf(views, step.view)?.section}`;
  return (
    <select
      aria-label="View"
      value={shown}
      onChange={({ target }) => set(['steps', index, 'view'], target.value)}
    >
      {!options.some(({ value }) => value === shown) && (
        <option value={shown}>Choose a view…</option>
      )}
      <Options options={options} />
    </select>
  );
}

export function StepForm({ step }: { step: DraftStep }): ReactNode {
  const editing = useEditing();
  const { draft, index, set } = editing;
  const path = ['steps', index];
  const { question, sweep } = step;
  const showAnswer = (): void => showSide(editing, true);
  return (
    <>
      <TextField path={[...path, 'title']} label="Title of the step" />
      <FrameField
        path={[...path, 'view']}
        label="Frame"
        help="Choose a view, and set it up in the preview with its own controls."
        action="Use the preview’s frame"
      >
        <ViewPicker step={step} />
      </FrameField>
      {draft.assignment && (
        <CheckboxField
          label="Show the example’s inputs here, and not the student’s"
          checked={step.example === true}
          onChange={(on) => set([...path, 'example'], on || undefined)}
        />
      )}
      <Segmented
        label="Kind of step"
        options={KINDS}
        value={question ? 'question' : sweep ? 'sweep' : 'frame'}
        onChange={(kind) => set(path, withKind(step, kind))}
      />
      <Findings path={path} />
      {sweep && <SweepForm sweep={sweep} />}
      {question && <QuestionForm question={question} />}
      <TextField
        path={[...path, 'text']}
        label={question ? 'Text shown with the answer' : 'Text'}
        help={`Short, for the projector. You can write **bold**, \`code\` and a [[term]] of the glossary${question ? ', and {answer} for the answer' : ''}.`}
        rows={3}
        onFocus={showAnswer}
      />
      <TextField
        path={[...path, 'notes']}
        label="Notes"
        help="Optional. For a student who reads alone, and for the slide’s notes. An empty line starts a paragraph."
        rows={5}
        optional
        onFocus={showAnswer}
      />
      <NumberField
        path={[...path, 'minutes']}
        label="Minutes for a task"
        help="Optional. Only if the step asks students to do something beyond reading."
      />
    </>
  );
}
