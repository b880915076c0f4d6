/** An assignment is exported with one student's values filled in. */
import { browserEngines } from '../../../core/lessons/answers/browser.ts';
import { drawnStep, withSeed } from '../../../core/lessons/homework/assignment.ts';
import type { Assignment } from '../../../core/lessons/homework/assignment.ts';
import { drawFor } from '../../../core/lessons/homework/draw.ts';
import { linkTo } from '../../../core/lessons/homework/open.ts';
import { solverOf } from '../../../core/lessons/homework/solve.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { slug } from '../../../core/lessons/markup.ts';
import { fullUrl } from '../../../ui/address.ts';
import { frameLink } from '../library/links.ts';
import type { Subject } from './gather.ts';
import type { Student } from './handout.ts';
import { MOST_LINK_LENGTH } from './links.ts';

function homeworkLink(assignment: Assignment, seed: string): string {
  const absolute = (query: Record<string, string>): string => fullUrl({ path: '/homework', query });
  const whole = absolute(linkTo(withSeed(assignment, seed)));
  return whole.length <= MOST_LINK_LENGTH ? whole : absolute({});
}

export function homeworkSubject(
  lesson: Lesson & Assignment,
  student: Student,
  signal: AbortSignal,
): Subject {
  const draw = drawFor(lesson.assignment.values, student.seed, student.name);
  const solve = solverOf(browserEngines(signal));
  const { version, title, summary, outcomes, terms, assignment } = lesson;
  // As its file has it, so that one of our own is recognised and gets a short link.
  const steps = lesson.steps.map((step) => ({
    ...step,
    id: step.id === slug(step.title) ? undefined : step.id,
  }));
  const file = { version, title, summary, outcomes, terms, assignment, steps };
  return {
    lesson: { ...lesson, steps: lesson.steps.map((step) => drawnStep(step, draw.values)) },
    student,
    start: homeworkLink(file, student.seed),
    answer: (query) => solve(query, draw),
    // A link into the lesson would offer Reveal.
    link: frameLink,
  };
}
