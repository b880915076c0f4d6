import { useState } from 'react';
import type { ReactNode } from 'react';
import { withSeed } from '../../../core/lessons/homework/assignment.ts';
import type { Assignment } from '../../../core/lessons/homework/assignment.ts';
import { isMadeSeed, PRACTICE_SEED, readSeed } from '../../../core/lessons/homework/seed.ts';
import { LONGEST_NAME, nameProblem, tidyName } from '../../../core/lessons/homework/student.ts';
import { factsOf } from './facts.ts';
import { goTo, goToStep } from './go.ts';
import { Failure, Page } from './Page.tsx';
import { sheets, startWork } from './storage.ts';
import { useTask } from './useTask.ts';

const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false } as const;

/** Asks who the student is and, unless the assignment says, for the lecturer's seed. */
export function Start({ lesson }: { lesson: Assignment }): ReactNode {
  const { seed: stated } = lesson.assignment;
  const [name, setName] = useState('');
  const [typed, setTyped] = useState('');
  const { run, failure } = useTask();

  async function start(seed: string): Promise<void> {
    const student = tidyName(name);
    const problem = nameProblem(student);
    if (problem) throw new Error(problem);
    const doubt = `ChaCha Lab did not make the seed “${seed}”, so it may have been copied wrongly. Answers under another seed than your lecturer’s get no marks. Use it all the same?`;
    if (!stated && seed !== PRACTICE_SEED && !isMadeSeed(seed) && !confirm(doubt)) return;
    const work = startWork(withSeed(lesson, seed), student);
    if (sheets.find(work.id)) goTo('/homework', { work: work.id });
    else await goToStep(work);
  }

  function seedOf(): string {
    if (stated) return stated;
    if (typed.trim()) return readSeed(typed);
    throw new Error('Give your lecturer’s seed, or choose to practise without one.');
  }

  return (
    <Page tab="/homework" heading={lesson.title}>
      <p>{lesson.summary}</p>
      <p className="soft">{factsOf(lesson)}</p>
      <form
        className="homework-card start"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => start(seedOf()));
        }}
      >
        <label>
          <strong>Your name or student number</strong>
          <input
            {...VERBATIM}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <span className="soft small">
            Give the one that your lecturer asked for, since your questions are drawn from it.
            Capitals and spaces do not matter, but spelling does.
          </span>
        </label>
        {stated ? (
          <p>
            <strong>Seed:</strong> <code className="seed">{stated}</code>{' '}
            <span className="soft small">
              Your lecturer’s code for this class, which came with the assignment.
            </span>
          </p>
        ) : (
          <label>
            <strong>Your lecturer’s seed</strong>
            <input
              {...VERBATIM}
              className="mono"
              maxLength={80}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <span className="soft small">
              The code that your lecturer gave the class. Practice has other numbers, and cannot be
              handed in.
            </span>
          </label>
        )}
        <Failure>{failure}</Failure>
        <p className="buttons">
          <button type="submit" className="primary">
            Start
          </button>
          {!stated && (
            <button type="button" onClick={() => run(() => start(PRACTICE_SEED))}>
              Practise without a seed
            </button>
          )}
        </p>
      </form>
    </Page>
  );
}
