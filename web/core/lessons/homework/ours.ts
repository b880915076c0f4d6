/** The assignments that come with the course. The build has checked their files. */
import { lessonId } from '../markup.ts';
import type { Assignment } from './assignment.ts';

const FILES = import.meta.glob<Assignment>('./assignments/*.yaml', {
  eager: true,
  import: 'default',
});

export interface OurAssignment {
  id: string;
  /** It follows this week of the course. */
  week: number;
  lesson: Assignment;
}

export const OUR_ASSIGNMENTS: readonly OurAssignment[] = Object.entries(FILES).map(
  ([file, lesson]) => ({
    id: lessonId(file),
    week: Number(/\d+(?=-)/.exec(file)),
    lesson,
  }),
);

export function findOurs(id: string): Assignment | undefined {
  return OUR_ASSIGNMENTS.find((ours) => ours.id === id)?.lesson;
}
