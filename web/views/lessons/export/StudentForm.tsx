import { useState } from 'react';
import type { ReactNode, SubmitEvent } from 'react';
import { isSet } from '../../../core/lessons/homework/assignment.ts';
import type { Assignment } from '../../../core/lessons/homework/assignment.ts';
import { isUnlocked, PRACTICE_SEED, unlockedWith } from '../../../core/lessons/homework/seed.ts';
import { nameProblem, tidyName } from '../../../core/lessons/homework/student.ts';
import { Fault, Row } from '../../../ui/fields.tsx';
import type { Student } from './handout.ts';

interface StudentFormProps {
  lesson: Assignment;
  onChoose: (student: Student) => void;
}

/** Asks whose inputs an assignment is exported with. */
export function StudentForm({ lesson, onChoose }: StudentFormProps): ReactNode {
  // The answer sheet has the answers, and students know the seed.
  const seed = isSet(lesson) && isUnlocked(lesson) ? lesson.assignment.seed : undefined;
  const [name, setName] = useState('');
  const [typedSeed, setTypedSeed] = useState('');
  const [problem, setProblem] = useState<string>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const fault = nameProblem(name)?.replace('your', 'the student’s');
      if (fault) throw new Error(fault);
      onChoose({
        name: tidyName(name),
        seed: seed ?? unlockedWith(lesson, typedSeed).assignment.seed,
      });
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <form className="export-student" onSubmit={submit}>
      <p>
        This is homework, so each student has other inputs and other answers. The files are for one
        student.
        {seed === undefined &&
          ` Give the marking key of the homework that you set${isSet(lesson) ? '' : `, or “${PRACTICE_SEED}” for an example`}.`}
      </p>
      <Row label="Name or number">
        <input value={name} autoComplete="off" onChange={({ target }) => setName(target.value)} />
      </Row>
      {seed === undefined && (
        <Row label="Marking key">
          <input
            value={typedSeed}
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setTypedSeed(target.value)}
          />
        </Row>
      )}
      <Fault>{problem}</Fault>
      <button type="submit" className="primary">
        Export for this student
      </button>
    </form>
  );
}
