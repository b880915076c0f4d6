import type { ReactNode } from 'react';
import { givenAnswer } from '../../../core/lessons/homework/answerFile.ts';
import type { QuestionStep } from '../../../core/lessons/homework/assignment.ts';
import { useRecord } from '../library/records.ts';
import { AnswerBox } from './AnswerBox.tsx';
import { drawOf } from './provider.ts';
import { isWorkStored, setAnswer, sheets } from './storage.ts';
import type { Work } from './storage.ts';

interface AnswerFieldProps {
  work: Work;
  step: QuestionStep;
  label: string;
}

/** A student's answer to one question, stored as it is typed. */
export function AnswerField({ work, step, label }: AnswerFieldProps): ReactNode {
  const { answers = {} } = useRecord(sheets, work.id)?.value ?? {};
  return (
    <AnswerBox
      {...{ step, label }}
      drawn={work.homework.assignment.values}
      values={drawOf(work).values}
      given={givenAnswer(answers, step.id)}
      onChange={(given) => setAnswer(work.id, step.id, given)}
      kept={isWorkStored(work.id) ? 'Kept.' : 'Not stored: save your file.'}
    />
  );
}
