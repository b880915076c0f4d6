import type { ReactNode } from 'react';
import { currentAddress, navigate } from '../../ui/address.ts';
import type { Address } from '../../ui/address.ts';
import { textParam, useParams } from '../../ui/params.ts';
import { LESSONS } from './course.ts';
import type { Lesson } from '../../core/lessons/lesson.ts';
import { HomeworkCard } from './HomeworkCard.tsx';
import { LessonCard } from './LessonCard.tsx';
import { OwnLessons } from './library/OwnLessons.tsx';
import { addressOf, findPlace } from './place.ts';
import { totalTime, UNPLANNED, WEEKS } from './plan.ts';
import { isProgressKept, saveVisits, storedVisits, useVisits } from './progress.ts';
import { useClicker } from './useClicker.ts';
import { askedAgain, triesOf } from './visit.ts';

/** `after` is the lesson just finished, so that a clicker goes on to the next. */
const PARAMS = { after: textParam() };

function addressAt(name: string): Address {
  const place = findPlace(name);
  return place ? addressOf(place, currentAddress().query) : currentAddress();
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

  const cards = (lessons: readonly Lesson[]): ReactNode =>
    lessons.map((lesson) => (
      <LessonCard
        key={lesson.id}
        lesson={lesson}
        isNext={previous !== undefined && lesson === next}
      />
    ));
  return (
    <>
      <p className="course-introduction">
        You need to know gates, flip-flops and binary numbers, but no cryptography or statistics.
        Each lesson steps through live diagrams, with a short text for a projector and fuller notes
        for reading alone. Times are estimated for one reader who does every task.
      </p>
      {WEEKS.map(({ title, outcome, lessons }, index) => (
        <section key={title} className="course-week" aria-labelledby={`week-${index}`}>
          <div>
            <h2 id={`week-${index}`}>
              <span className="soft">Week {index + 1}</span> {title}
            </h2>
            <p>{outcome}</p>
            <p className="soft small">
              {lessons.length} lessons, about {totalTime(lessons)}
            </p>
          </div>
          <ol className="lesson-cards">
            {cards(lessons)}
            <HomeworkCard week={index + 1} />
          </ol>
        </section>
      ))}
      {UNPLANNED.length > 0 && (
        <section className="course-week">
          <h2>More lessons</h2>
          <ol className="lesson-cards">{cards(UNPLANNED)}</ol>
        </section>
      )}
      <OwnLessons />
      <p className="lessons-foot soft small">
        <span>
          Page Down and Page Up move through a lesson, and P presents it.{' '}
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
