import { useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { givenAnswer } from '../../../core/lessons/homework/answerFile.ts';
import { drawnStep, titled } from '../../../core/lessons/homework/assignment.ts';
import type { QuestionStep } from '../../../core/lessons/homework/assignment.ts';
import {
  asksForKey,
  creditOf,
  formOf,
  LONGEST_ANSWER,
} from '../../../core/lessons/homework/credit.ts';
import { sampleDraw } from '../../../core/lessons/homework/draw.ts';
import type { DrawnValue } from '../../../core/lessons/homework/schema.ts';
import type { Answer } from '../../../core/lessons/judge.ts';
import { useStore } from '../../../ui/store.ts';
import { inPage } from './inPage.ts';
import { drawOf } from './provider.ts';
import { setAnswer, sheets, works } from './storage.ts';
import type { Work } from './storage.ts';

/** Another student's answer, which shows the form. This student's own is never computed. */
function useSampleAnswer(step: QuestionStep, values: readonly DrawnValue[]): Answer | undefined {
  const [answer, setSample] = useState<Answer>();
  useEffect(() => {
    if (step.question.choices) return;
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

interface AnswerFieldProps {
  work: Work;
  /** As the assignment has it, before anything is drawn. */
  step: QuestionStep;
  label: string;
}

/** Keeps whatever is typed, and says only whether it has the right form. */
export function AnswerField({ work, step, label }: AnswerFieldProps): ReactNode {
  const sheet = useStore(sheets).find(({ id }) => id === work.id);
  const given = givenAnswer(sheet?.answers ?? {}, step.id);
  const sample = useSampleAnswer(step, work.homework.assignment.values);
  const remark = useId();
  const { question } = drawnStep(step, drawOf(work).values);
  const problem = sample && creditOf(given, sample, question).problem;
  const field = {
    'aria-label': label,
    'aria-describedby': remark,
    value: given,
    onChange: ({ target }: { target: { value: string } }) =>
      setAnswer(work.id, step.id, target.value),
  };
  const kept =
    sheets.isKept && works.isKept
      ? `Kept for ${work.student}, seed ${work.homework.assignment.seed}`
      : 'Not stored: save your file';
  const form = question.choices ? '' : sample && formOf(sample, question);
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
        {problem ?? (given.trim() ? kept : form)}
      </span>
    </div>
  );
}
