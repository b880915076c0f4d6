/** How addresses name homework. The lesson bar and the course page need only this much of it. */
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { displayQuery } from '../../../ui/address.ts';
import type { Address, Query } from '../../../ui/address.ts';

/** One student's work on one assignment is a lesson whose id starts with this. */
export const WORK_PREFIX = 'homework_';

export function isWork({ id }: Lesson): boolean {
  return id.startsWith(WORK_PREFIX);
}

/** Where the student checks the answers and saves them. */
export function reviewAddress(work: string, from: Query): Address {
  return { path: '/homework', query: { ...displayQuery(from), work } };
}
