/** The course as four weeks. A lesson that no week names is listed after them. */
import type { Lesson } from '../../core/lessons/lesson.ts';
import { LESSONS } from './course.ts';

export interface Week {
  title: string;
  /** What a student can do at the end of it. */
  outcome: string;
  lessons: readonly Lesson[];
}

const named = (...ids: string[]): Lesson[] => LESSONS.filter(({ id }) => ids.includes(id));

export const WEEKS: readonly Week[] = [
  {
    title: 'The cipher',
    outcome:
      'Explain how ChaCha20 keeps a message secret, compute part of it by hand, and name three ways to use it wrongly.',
    lessons: named('stream-cipher', 'quarter-round', 'diffusion', 'authentication', 'timing-leaks'),
  },
  {
    title: 'The cipher in hardware',
    outcome:
      'Predict what narrow adders, unrolling and pipelining do to a circuit’s size and speed, and choose a design for a budget.',
    lessons: named('narrow-adders', 'unrolling', 'pipeline', 'choosing'),
  },
  {
    title: 'Power leaks, and masking',
    outcome:
      'Recover key bits from a circuit’s power, detect such a leak with a t-test, and explain how masking stops it.',
    lessons: named('power-leaks', 'first-attack', 't-test', 'masked-and', 'masking'),
  },
  {
    title: 'Evaluating a masked design',
    outcome:
      'Test a masked circuit, follow a leak to its line of source and repair it, and state what a quiet test does not prove.',
    lessons: named('masking-pitfalls', 'leakage', 'repairing-a-leak', 'messy-capture'),
  },
];

export const UNPLANNED: readonly Lesson[] = LESSONS.filter(
  (lesson) => !WEEKS.some(({ lessons }) => lessons.includes(lesson)),
);

/** Such as “1 h 25 min”. A sum of estimates is rounded to five minutes. */
export function totalTime(lessons: readonly Lesson[]): string {
  const minutes = Math.round(lessons.reduce((sum, lesson) => sum + lesson.minutes, 0) / 5) * 5;
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(' ');
}
