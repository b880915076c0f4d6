import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentAddress, formatAddress, navigate } from '../../ui/address.ts';
import type { Address } from '../../ui/address.ts';
import { textParam, useParams } from '../../ui/params.ts';
import { LESSONS } from './course.ts';
import type { Lesson } from '../../core/lessons/lesson.ts';
import { bringIntoView } from './pages.tsx';
import { addressOf, findPlace } from './place.ts';
import { isProgressKept, saveVisits, storedVisits, useVisits } from './progress.ts';
import { useClicker } from './useClicker.ts';
import { askedAgain, triesOf } from './visit.ts';
import type { Visit } from './visit.ts';

/** `after` is the lesson just finished, so that a clicker goes on to the next. */
const PARAMS = { after: textParam() };

function addressAt(name: string): Address {
  const place = findPlace(name);
  return place ? addressOf(place, currentAddress().query) : currentAddress();
}

function Card({
  lesson,
  visits,
  isNext,
}: {
  lesson: Lesson;
  visits: Visit[];
  isNext: boolean;
}): ReactNode {
  const { id, title, summary, minutes, steps } = lesson;
  const finished = visits.length === steps.length;
  const predictions = visits.filter(({ predicted }) => predicted !== undefined);
  const resumed = finished ? undefined : visits.at(-1)?.step;
  return (
    <a
      href={formatAddress(addressAt(`${id}.${resumed}`))}
      {...(isNext && { className: 'next', ref: bringIntoView })}
    >
      <span className="number">
        {finished ? <Check aria-label="Finished" /> : LESSONS.indexOf(lesson) + 1}
      </span>
      <strong>{title}</strong>
      <span>{summary}</span>
      <span className="soft small">
        <progress max={steps.length} value={visits.length} aria-label={`Steps seen of ${title}`} />
        {visits.length > 0 ? `${visits.length} of ${steps.length} steps` : `${minutes} min`}
        {predictions.length > 0 &&
          `, ${predictions.filter(({ right }) => right).length} of ${predictions.length} right first time`}
      </span>
    </a>
  );
}

export function Contents(): ReactNode {
  const [{ after }] = useParams(PARAMS);
  const visits = useVisits();
  const finished = LESSONS.findIndex(({ id }) => id === after);
  const [previous, next] = [LESSONS[finished], LESSONS[finished + 1]];
  useClicker((direction) => {
    if (direction > 0 && next) navigate(addressAt(next.id));
    if (direction < 0 && previous)
      navigate(addressAt(`${previous.id}.${previous.steps.at(-1)?.id}.answer`));
  });

  // Visits to steps that an edit has removed are kept, but not counted.
  const visitsTo = ({ id, steps }: Lesson): Visit[] =>
    visits.filter((visit) => visit.lesson === id && steps.some((step) => step.id === visit.step));
  return (
    <>
      <ol className="lesson-cards">
        {LESSONS.map((lesson) => (
          <li key={lesson.id}>
            <Card
              lesson={lesson}
              visits={visitsTo(lesson)}
              isNext={previous !== undefined && lesson === next}
            />
          </li>
        ))}
      </ol>
      <p className="lessons-foot soft small">
        <span>
          Page Down and Page Up run a lesson.{' '}
          {isProgressKept()
            ? 'Your progress stays in this browser.'
            : 'This browser will not store your progress, so it lasts until the page is closed.'}
        </span>
        {visits.some((visit) => triesOf(visit).length > 0) && (
          <button
            type="button"
            title="For a new class. Your score stays."
            onClick={() => saveVisits(storedVisits().map(askedAgain))}
          >
            Ask every question again
          </button>
        )}
        {visits.length > 0 && (
          <button
            type="button"
            onClick={() =>
              confirm('Forget which steps you have seen, and your predictions?') && saveVisits([])
            }
          >
            Forget my progress
          </button>
        )}
      </p>
    </>
  );
}
