import { useState } from 'react';
import type { ReactNode, SubmitEvent } from 'react';
import { PRACTICE_SEED, readSeed } from '../../../core/lessons/homework/seed.ts';
import { nameProblem, tidyName } from '../../../core/lessons/homework/student.ts';
import { Fault, Row } from '../../../ui/fields.tsx';
import type { Student } from './handout.ts';

interface StudentFormProps {
  /** That of homework which has been set. */
  seed: string | undefined;
  onChoose: (student: Student) => void;
}

/** Asks whose inputs an assignment is exported with. */
export function StudentForm({ seed, onChoose }: StudentFormProps): ReactNode {
  const [name, setName] = useState('');
  const [typedSeed, setTypedSeed] = useState('');
  const [problem, setProblem] = useState<string>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const fault = nameProblem(name)?.replace('your', 'the student’s');
      if (fault) throw new Error(fault);
      onChoose({ name: tidyName(name), seed: seed ?? readSeed(typedSeed) });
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
          ` Give the seed that you set the homework with, or “${PRACTICE_SEED}” for an example.`}
      </p>
      <Row label="Name or number">
        <input value={name} autoComplete="off" onChange={({ target }) => setName(target.value)} />
      </Row>
      {seed === undefined && (
        <Row label="Seed">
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
