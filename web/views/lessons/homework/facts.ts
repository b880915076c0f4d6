import { questionsOf, totalMarks } from '../../../core/lessons/homework/assignment.ts';
import { estimatedMinutes } from '../../../core/lessons/lesson.ts';
import type { LessonFile } from '../../../core/lessons/schema.ts';
import { counted } from '../../../core/text/numbers.ts';

/** Such as “6 questions, 10 marks, about 45 min”. */
export function factsOf(lesson: LessonFile): string {
  const minutes = lesson.minutes ?? estimatedMinutes(lesson);
  return `${counted(questionsOf(lesson).length, 'question')}, ${counted(totalMarks(lesson), 'mark')}, about ${minutes} min`;
}

export function dateText(date: string | number): string {
  return new Date(date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
