import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { Step } from '../../../core/lessons/lesson.ts';
import type { Question } from '../../../core/lessons/schema.ts';
import { AnswerBox } from '../homework/AnswerBox.tsx';
import { Asked } from '../homework/Asked.tsx';

/** The preview's questions already have the sample student's values in them. */
const NOTHING_TO_DRAW = { drawn: [], values: {} };

/** A question of a draft assignment, as a student meets it. */
export default function HomeworkPreview({
  step,
  question,
}: {
  step: Step;
  question: Question;
}): ReactNode {
  const [given, setGiven] = useState('');
  const marks = question.marks ?? 1;
  const asked = useMemo(() => ({ ...step, question, marks }), [step, question, marks]);
  return (
    <Asked
      text={question.ask}
      marks={marks}
      hints={question.hints}
      field={
        <AnswerBox
          {...NOTHING_TO_DRAW}
          step={asked}
          label="Your answer"
          given={given}
          onChange={setGiven}
          kept="A preview keeps nothing."
        />
      }
    />
  );
}
