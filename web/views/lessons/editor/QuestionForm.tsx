import type { ReactNode } from 'react';
import type { DraftQuestion } from '../../../core/lessons/draft.ts';
import { answerText } from '../../../core/lessons/judge.ts';
import { parseAddress } from '../../../ui/address.ts';
import { showSide, useEditing } from './editing.ts';
import { Field, Findings, ListField, NumberField, SelectField, TextField } from './fields.tsx';
import { FrameField } from './FrameField.tsx';
import { SchemaFields } from './SchemaFields.tsx';
import { ANSWER_KINDS, answerOptions, startingQuery } from './schemaShape.ts';

function ComputedAnswer(): ReactNode {
  const { index, worked, draft } = useEditing();
  const { answer, failure } = worked[index] ?? {};
  if (!worked[index] || failure) return null;
  return (
    <p className="editor-answer" role="status">
      {answer ? (
        <>
          {draft.assignment ? 'For a sample student, the' : 'The'} answer is{' '}
          <strong>{answerText(answer)}</strong>{' '}
          <span className="provenance">{answer.provenance}</span>
        </>
      ) : (
        'Computing the answer…'
      )}
    </p>
  );
}

/** An author's own answer is one of the choices, and follows that choice as it is retyped. */
function StatedChoices({ question }: { question: DraftQuestion }): ReactNode {
  const { index, set } = useEditing();
  const path = ['steps', index, 'question'];
  const { choices = [], answer } = question;
  const right = choices.findIndex((choice) => choice !== '' && choice === answer.value);
  function retype(at: number, text: string): void {
    const stated = at === right ? { ...answer, value: text } : answer;
    set(path, { ...question, choices: choices.with(at, text), answer: stated }, 'typed');
  }
  return (
    <>
      <ListField
        path={[...path, 'choices']}
        label="Choices"
        help="Mark the right one. Students are told that this answer is yours, and not computed."
        noun="choice"
        blank=""
      >
        {(item, label) => {
          const at = item.at(-1) as number;
          return (
            <Field path={item} label={label} hidesLabel>
              {(control) => (
                <div className="editor-tick">
                  <input
                    type="radio"
                    name="right-choice"
                    aria-label={`${label} is right`}
                    checked={at === right}
                    disabled={!choices[at]}
                    onChange={() => set([...path, 'answer', 'value'], choices[at])}
                  />
                  <input
                    {...control}
                    autoComplete="off"
                    value={choices[at]}
                    onChange={({ target }) => retype(at, target.value)}
                  />
                </div>
              )}
            </Field>
          );
        }}
      </ListField>
      {!answer.value && <p className="soft small">No choice is marked right yet.</p>}
      <Findings path={[...path, 'answer']} />
    </>
  );
}

export function QuestionForm({ question }: { question: DraftQuestion }): ReactNode {
  const editing = useEditing();
  const { draft, index, place, worked, set } = editing;
  const path = ['steps', index, 'question'];
  const kind = String(question.answer.of);
  const shape = ANSWER_KINDS.get(kind);
  const showQuestion = (): void => showSide(editing, false);

  function chooseKind(chosen: string): void {
    // The frame often names the design and the cycle that the question is about.
    const frame = parseAddress(question.reveal ?? place.step.view);
    const known = { design: frame.path.split('/')[2], ...frame.query, ...question.answer };
    const choices = chosen === 'stated' ? (question.choices ?? ['', '']) : question.choices;
    const isUnused = chosen !== 'stated' && !choices?.some(Boolean);
    set(path, {
      ...question,
      answer: startingQuery(chosen, known),
      choices: isUnused ? undefined : choices,
    });
  }

  return (
    <div className="editor-part">
      <TextField
        path={[...path, 'ask']}
        label="Question"
        help="Check that the preview does not show its answer yet. Many views have a Hide button."
        rows={2}
        onFocus={showQuestion}
      />
      <SelectField
        path={[...path, 'answer', 'of']}
        label="The answer is"
        help={
          kind === 'stated' ? undefined : 'The site computes it, so that it agrees with the views.'
        }
        options={answerOptions(draft.assignment !== undefined)}
        onChange={chooseKind}
      />
      {kind === 'stated' ? (
        <StatedChoices question={question} />
      ) : (
        <>
          {shape && <SchemaFields key={kind} path={[...path, 'answer']} shape={shape} />}
          <ComputedAnswer />
          <ListField
            path={[...path, 'choices']}
            label="Choices"
            help="With none, students type their answer."
            noun="choice"
            blank=""
            optional
          />
        </>
      )}
      {(typeof worked[index]?.answer?.value === 'number' || Boolean(question.within)) && (
        <NumberField
          path={[...path, 'within']}
          label="Per cent by which a number may be off"
          placeholder="0"
        />
      )}
      {draft.assignment && <NumberField path={[...path, 'marks']} label="Marks" placeholder="1" />}
      <ListField
        path={[...path, 'hints']}
        label="Hints"
        help={
          draft.assignment
            ? 'Students can read them all before they answer, at no cost in marks.'
            : 'Each wrong try shows the next hint. The answer follows the last.'
        }
        noun="hint"
        blank=""
      />
      <FrameField
        path={[...path, 'reveal']}
        label="Frame shown with the answer"
        help={`Optional. Move the preview to where the answer can be seen.${draft.assignment ? ' Students do not get this frame, or the text and notes below.' : ''}`}
        action="Use the preview’s frame for the answer"
        optional
      />
      <Findings path={path} />
    </div>
  );
}
