/** The lessons that a draft can start as a copy of. */
import { OUR_ASSIGNMENTS } from '../../../core/lessons/homework/ours.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { LESSONS } from '../course.ts';
import { receivedLessons } from '../library/received.ts';
import type { Option } from './fields.tsx';

export interface Original extends Option {
  file: object;
}

/** Without its time, which is then estimated afresh from the edited text. */
function originalOf(group: string, lesson: Lesson): Original {
  const { id, version, title, summary, outcomes, terms, assignment, steps } = lesson;
  const file = { version, title, summary, outcomes, terms, assignment, steps };
  return { value: id, text: title, group, file };
}

export function originals(): Original[] {
  return [
    ...LESSONS.map((lesson) => originalOf('Our lessons', lesson)),
    ...OUR_ASSIGNMENTS.map(({ id, lesson }) =>
      originalOf('Our assignments', lessonOf(`assignment_${id}`, lesson)),
    ),
    ...receivedLessons().map((lesson) => originalOf('Lessons that you were given', lesson)),
  ];
}
