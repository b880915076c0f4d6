import { useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { drawnStep, titled } from '../../../core/lessons/homework/assignment.ts';
import type { QuestionStep } from '../../../core/lessons/homework/assignment.ts';
import {
  asksForKey,
  creditOf,
  formOf,
  LONGEST_ANSWER,
  unexpectedReading,
} from '../../../core/lessons/homework/credit.ts';
import { sampleDraw } from '../../../core/lessons/homework/draw.ts';
import type { DrawnValue } from '../../../core/lessons/homework/schema.ts';
import type { Values } from '../../../core/lessons/homework/placeholders.ts';
import type { Answer } from '../../../core/lessons/judge.ts';
import { inPage } from './inPage.ts';
import './answerField.css';

/** Another student's answer, which shows the form. This student's own is never computed. */
function useSampleAnswer(step: QuestionStep, values: readonly DrawnValue[]): Answer | undefined {
  const [answer, setSample] = useState<Answer>();
  useEffect(() => {
    // An unfinished question in the editor has a stated answer, which tells nothing of the form.
    if (step.question.choices || step.question.answer.of === 'stated') return;
    const wanted = new AbortController();
    const draw = sampleDraw(values);
    inPage(wanted.signal)
      .then(({ solve }) => solve(drawnStep(step, draw.values).question.answer, draw))
      // Without it the answer is still kept, only with no check of its form.
      .then(setSample, () => undefined);
    return () => wanted.abort();
  }, [step, values]);
  return answer;
}

interface AnswerBoxProps {
  /** As the assignment has it, before anything is drawn. */
  step: QuestionStep;
  /** What the assignment draws, and what this student drew. */
  drawn: readonly DrawnValue[];
  values: Values;
  label: string;
  given: string;
  onChange: (given: string) => void;
  /** Says what becomes of an answer. */
  kept: string;
}

/** Takes whatever is typed, and says only whether it has the right form, and how it is read. */
export function AnswerBox(props: AnswerBoxProps): ReactNode {
  const { step, drawn, values, label, given, onChange, kept } = props;
  const sample = useSampleAnswer(step, drawn);
  const remark = useId();
  const { question } = drawnStep(step, values);
  const problem = sample && creditOf(given, sample, question).problem;
  const reading = sample && unexpectedReading(given, sample, question);
  const field = {
    'aria-label': label,
    'aria-describedby': remark,
    value: given,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const form = question.choices ? '' : sample && formOf(sample, question);
  const taken = reading ? `Read as ${reading}. ${kept}` : kept;
  return (
    <div className="answer-field" data-long={asksForKey(question) || undefined}>
      {question.choices ? (
        <select {...field}>
          <option value="">Choose…</option>
          {question.choices.map((choice) => (
            <option key={choice} value={choice}>
              {titled(choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...field}
          placeholder="Your answer"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={LONGEST_ANSWER}
          aria-invalid={Boolean(problem)}
        />
      )}
      <span id={remark} className={problem ? 'problem' : 'soft small'}>
        {problem ?? (given.trim() ? taken : form)}
      </span>
    </div>
  );
}
