import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lesson } from '../../core/lessons/lesson.ts';
import { currentAddress, formatAddress } from '../../ui/address.ts';
import { LESSONS } from './course.ts';
import { ExportLesson } from './export/ExportLesson.tsx';
import { bringIntoView } from './pages.tsx';
import { addressOf, placeIn } from './place.ts';
import { useVisits } from './progress.ts';

interface LessonCardProps {
  lesson: Lesson;
  /** The clicker leads to this one. */
  isNext?: boolean;
  /** For a lesson that is not built in: what stands for its number, a line about it, and its controls. */
  mark?: ReactNode;
  note?: string;
  /** In place of the link to its next step. */
  href?: string;
  children?: ReactNode;
}

export function LessonCard({
  lesson,
  isNext,
  mark,
  note,
  href,
  children,
}: LessonCardProps): ReactNode {
  const { id, title, summary, minutes, outcomes, steps } = lesson;
  // Visits to steps that an edit has removed are kept, but not counted.
  const visits = useVisits().filter(
    (visit) => visit.lesson === id && steps.some((step) => step.id === visit.step),
  );
  const finished = visits.length === steps.length;
  const predictions = visits.filter(({ predicted }) => predicted !== undefined);
  const place = placeIn(lesson, `${id}.${finished ? '' : visits.at(-1)?.step}`);
  return (
    <li className={isNext ? 'lesson-card next' : 'lesson-card'} ref={isNext ? bringIntoView : null}>
      <a href={href ?? (place && formatAddress(addressOf(place, currentAddress().query)))}>
        <span className="number">
          {finished ? <Check aria-label="Finished" /> : (mark ?? LESSONS.indexOf(lesson) + 1)}
        </span>
        <strong>{title}</strong>
        <span>
          {summary} {note && <span className="soft">({note})</span>}
        </span>
        <span className="soft small">
          <progress
            max={steps.length}
            value={visits.length}
            aria-label={`Steps seen of ${title}`}
          />
          {visits.length > 0 ? `${visits.length} of ${steps.length} steps` : `About ${minutes} min`}
          {predictions.length > 0 &&
            `, ${predictions.filter(({ right }) => right).length} of ${predictions.length} right first time`}
        </span>
      </a>
      <footer className="small">
        {outcomes.length > 0 && (
          <details>
            <summary>What you will learn</summary>
            <ul>
              {outcomes.map((outcome) => (
                <li key={outcome}>{outcome}</li>
              ))}
            </ul>
          </details>
        )}
        <ExportLesson lesson={lesson} className="quiet" />
        {children}
      </footer>
    </li>
  );
}
