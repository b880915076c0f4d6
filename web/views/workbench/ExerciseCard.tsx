import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { changedPaths } from '../../core/workbench/project.ts';
import type { Leakage } from './analysis/useLeakage.ts';
import type { Results } from './analysis/useResults.ts';
import type { Evidence, Exercise } from './exercises.ts';
import type { Session } from './projects/session.ts';

/** A link or a ZIP could bring other tests, and nothing then counts. */
function isTamperedWith({ locked }: Exercise, { startFiles, project }: Session): boolean {
  if (!startFiles || startFiles.bench !== project.current.bench) return true;
  const changed = changedPaths(startFiles.files, project.current.files);
  return changed.some((path) => locked.includes(path));
}

function evidenceOf(
  exercise: Exercise,
  session: Session,
  { compiled }: Results,
  leakage: Leakage,
): Evidence {
  if (compiled.isStale || isTamperedWith(exercise, session)) return {};
  return {
    now: compiled.value?.design.findings,
    before: compiled.before?.design.findings,
    leakage: leakage.now?.test?.outcome,
  };
}

export function isSolved(
  exercise: Exercise,
  session: Session,
  results: Results,
  leakage: Leakage,
): boolean {
  const evidence = evidenceOf(exercise, session, results, leakage);
  return exercise.goals.every(({ isMet }) => isMet(evidence));
}

interface ExerciseCardProps {
  exercise: Exercise;
  session: Session;
  results: Results;
  leakage: Leakage;
}

export function ExerciseCard({
  exercise,
  session,
  results,
  leakage,
}: ExerciseCardProps): ReactNode {
  const evidence = evidenceOf(exercise, session, results, leakage);
  return (
    <section className="exercise" aria-label="Exercise">
      <p>
        <strong>{exercise.title}.</strong> {exercise.task}
      </p>
      <ul>
        {exercise.goals.map(({ text, isMet }) => (
          <li key={text} data-met={isMet(evidence)}>
            {isMet(evidence) ? (
              <CircleCheck role="img" aria-label="Met:" />
            ) : (
              <Circle role="img" aria-label="Not met:" />
            )}{' '}
            {text}
          </li>
        ))}
      </ul>
      {isTamperedWith(exercise, session) && (
        <p className="problem">
          This project’s tests differ from the exercise’s, so it cannot be marked.
        </p>
      )}
      <details>
        <summary>Hint</summary>
        <p>{exercise.hint}</p>
      </details>
    </section>
  );
}
