/** A student's work as a lesson for the lesson bar. */
import { drawnLesson } from '../../../core/lessons/homework/assignment.ts';
import { drawFor } from '../../../core/lessons/homework/draw.ts';
import type { Draw } from '../../../core/lessons/homework/draw.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { works } from './storage.ts';
import type { Work } from './storage.ts';

export function drawOf({ homework: { assignment }, student }: Work): Draw {
  return drawFor(assignment.values, assignment.seed, student);
}

/** Its steps have no `question`, so the bar has nothing to reveal, whatever the address says. */
export function workLesson(id: string): Lesson {
  const work = works.find(id)?.value;
  if (!work)
    throw new Error(
      'This link is to homework that was started in another browser. To go on with it here, open its answer file under Homework.',
    );
  const { title, assignment, steps, ...rest } = drawnLesson(work.homework, drawOf(work));
  return lessonOf(id, {
    ...rest,
    title: `${title} (${work.student}, seed ${assignment.seed})`,
    steps: steps.map(({ question, ...step }) =>
      question ? { ...step, text: question.ask, notes: undefined } : step,
    ),
  });
}
