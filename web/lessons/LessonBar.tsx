import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, formatAddress, navigate, useAddress, useLinks } from '../ui/address.ts';
import { reportDamage } from '../ui/notices.ts';
import type { Direction } from '../ui/Transport.tsx';
import { addressOf, clicked, findPlace } from './place.ts';
import type { Place } from './place.ts';
import { recordVisit, useVisits } from './progress.ts';
import { Prose } from './Prose.tsx';
import { QuestionStep } from './QuestionStep.tsx';
import { useClicker } from './useClicker.ts';
import './lessonBar.css';

function Steps({ place: { lesson, step: current } }: { place: Place }): ReactNode {
  const visits = useVisits();
  const { query } = currentAddress();
  return (
    <ol className="lesson-steps" aria-label="Steps">
      {lesson.steps.map((step, index) => (
        <li key={step.id}>
          <a
            href={formatAddress(addressOf({ lesson, step, revealed: false }, query))}
            aria-label={`${index + 1}. ${step.title}`}
            aria-current={step === current ? 'step' : undefined}
            data-seen={visits.some((visit) => visit.lesson === lesson.id && visit.step === step.id)}
          >
            <span>{index + 1}</span>
            <span className="step-title">{step.title}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

function Bar({ place }: { place: Place }): ReactNode {
  const { lesson, step, revealed } = place;
  const link = useLinks();
  const atStart = useAddress((address) => !clicked(place, address, -1));
  useEffect(() => recordVisit({ lesson: lesson.id, step: step.id }), [lesson, step]);

  function click(direction: Direction): void {
    // Read afresh: a fast clicker is ahead of the rendering.
    const address = currentAddress();
    const now = findPlace(address.query.lesson ?? '');
    const next = now && clicked(now, address, direction);
    if (next) navigate(next, next.query.lesson === address.query.lesson ? 'replace' : 'push');
  }
  useClicker(click);

  return (
    <section className="lesson-bar" aria-label="Lesson">
      <h2>
        <span className="soft">{lesson.title}:</span> {step.title}
      </h2>
      <Steps place={place} />
      <a
        className="button icon quiet leave"
        href={link('/lessons')}
        aria-label="All lessons"
        title="All lessons"
      >
        <X />
      </a>
      <div className="lesson-body" aria-live="polite">
        {step.question ? (
          <QuestionStep
            key={`${lesson.id}.${step.id}`}
            place={place}
            question={step.question}
            onReveal={() => click(1)}
          />
        ) : (
          <p className="lesson-text">
            <Prose>{step.text}</Prose>
          </p>
        )}
      </div>
      <div className="lesson-moves">
        <span className="step-count soft">
          {lesson.steps.indexOf(step) + 1}/{lesson.steps.length}
        </span>
        <button
          type="button"
          className="icon"
          aria-label="Back"
          title="Back (Page Up)"
          disabled={atStart}
          onClick={() => click(-1)}
        >
          <ChevronLeft />
        </button>
        <button type="button" className="primary" title="Page Down" onClick={() => click(1)}>
          {step.question && !revealed ? 'Reveal' : 'Next'} <ChevronRight />
        </button>
      </div>
    </section>
  );
}

/** A lesson's words and controls, around whichever view the address names. */
export function LessonBar(): ReactNode {
  const name = useAddress(({ query }) => query.lesson ?? '');
  const place = useMemo(() => findPlace(name), [name]);
  useEffect(() => {
    if (!name || place) return;
    reportDamage(['lesson']);
    const { path, query } = currentAddress();
    navigate({ path, query: { ...query, lesson: '' } }, 'replace');
  }, [name, place]);
  return place && <Bar place={place} />;
}
