/** An assignment is never run as a lesson, which would reveal its answers. It opens under Homework. */
import { isSet } from '../../../core/lessons/homework/assignment.ts';
import { linkTo, requireAssignment } from '../../../core/lessons/homework/open.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { sharedName } from '../../../core/lessons/link.ts';
import type { LessonFile } from '../../../core/lessons/schema.ts';
import type { Query } from '../../../ui/address.ts';

/** Of `#/homework`. It never has the lecturer's marking key. */
export function homeworkQuery(lesson: Lesson | LessonFile): Query {
  const { version, title, summary, outcomes, terms, assignment, steps } = lesson;
  const file = requireAssignment({ version, title, summary, outcomes, terms, assignment, steps });
  if (isSet(file)) return linkTo(file);
  return {
    assignment: sharedName({ ...file, assignment: { ...assignment, markingKey: undefined } }),
  };
}
