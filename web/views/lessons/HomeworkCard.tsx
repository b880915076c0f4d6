import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { OUR_ASSIGNMENTS } from '../../core/lessons/homework/ours.ts';
import { useLinks } from '../../ui/address.ts';
import { factsOf } from './homework/facts.ts';

/** The assignment that follows a week of the course, if one does. */
export function HomeworkCard({ week }: { week: number }): ReactNode {
  const link = useLinks();
  const ours = OUR_ASSIGNMENTS.find((assignment) => assignment.week === week);
  if (!ours) return null;
  const { id, lesson } = ours;
  return (
    <li className="lesson-card is-homework">
      <a href={link('/homework', { assignment: id })}>
        <span className="number">
          <PencilLine aria-label="Homework" />
        </span>
        <strong>{lesson.title}</strong>
        <span>{lesson.summary}</span>
        <span className="soft small">{factsOf(lesson)}</span>
      </a>
      <footer className="small">
        <a href={link('/homework/set')}>Set it for a class</a>
      </footer>
    </li>
  );
}
