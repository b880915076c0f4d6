import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { lazy, useEffect, useRef } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { currentAddress, formatAddress, navigate, useLinks } from '../../ui/address.ts';
import type { Address } from '../../ui/address.ts';
import type { Direction } from '../../ui/Transport.tsx';
import { isWork, reviewAddress } from './homework/names.ts';
import { usePlace } from './library/usePlace.ts';
import { Notes, NotesButton } from './Notes.tsx';
import { addressOf, nextAddress, findPlace } from './place.ts';
import type { Place } from './place.ts';
import { recordVisit, useVisits } from './progress.ts';
import { Prose } from './Prose.tsx';
import { QuestionStep } from './QuestionStep.tsx';
import { useAnswer } from './useAnswer.ts';
import { useClicker } from './useClicker.ts';
import { useSeenAnswers } from './useSeenAnswers.ts';
import { withAnswerShown } from './visit.ts';
import './lessonBar.css';

const WorkStep = lazy(() => import('./homework/WorkStep.tsx'));
const HomeworkPreview = lazy(() => import('./editor/HomeworkPreview.tsx'));

function Steps({ place: { lesson, step: current } }: { place: Place }): ReactNode {
  const visits = useVisits();
  const { query } = currentAddress();
  return (
    <ol className="lesson-steps" aria-label="Steps">
      {lesson.steps.map((step, index) => (
        <li key={step.id}>
          <a
            href={formatAddress(addressOf({ lesson, step, revealed: false }, query))}
            onClick={pauseView}
            aria-label={`${index + 1}. ${step.title}`}
            aria-current={step === current ? 'step' : undefined}
            data-seen={visits.some((visit) => visit.lesson === lesson.id && visit.step === step.id)}
          >
            <span>{index + 1}</span>
            <span className="lesson-step-title">{step.title}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

/** A view that kept playing after a lesson moves would run on and give away the next answer. */
function pauseView(): void {
  document.querySelector<HTMLElement>('.transport [aria-label="Pause"]')?.click();
}

/** Reads the address at the time of the click, since fast clicks can come before a re-render. */
function move(to: (place: Place, address: Address) => Address): void {
  const address = currentAddress();
  const place = findPlace(address.query.lesson ?? '');
  if (!place) return;
  pauseView();
  const next = to(place, address);
  navigate(next, next.query.lesson === address.query.lesson ? 'replace' : 'push');
}

function click(direction: Direction): void {
  move((place, address) => nextAddress(place, address, direction));
}

function reveal(): void {
  move((place, { query }) => addressOf({ ...place, revealed: true }, query));
}

function Bar({ place }: { place: Place }): ReactNode {
  const { lesson, step, revealed } = place;
  const link = useLinks();
  const justRevealed = useRef(false);
  useEffect(() => {
    recordVisit(lesson.id, step.id, revealed ? withAnswerShown : undefined);
    // A small screen may have been scrolled past the lesson's text.
    window.scrollTo(0, 0);
  }, [lesson, step, revealed]);
  useSeenAnswers(place);
  const computed = useAnswer(step.question?.answer);
  useClicker(click);

  const exit = isWork(lesson)
    ? {
        href: formatAddress(reviewAddress(lesson.id, currentAddress().query)),
        label: 'Check and save my answers',
      }
    : { href: link('/lessons'), label: 'All lessons' };
  const asking = step.question !== undefined && !revealed;
  function forward({ detail }: MouseEvent): void {
    // A double click on Reveal would skip the answer.
    const isSecondOfPair = detail === 2 && justRevealed.current;
    justRevealed.current = asking;
    if (!isSecondOfPair) click(1);
  }

  return (
    <section className="lesson-bar" aria-label="Lesson">
      <h2>
        <span className="soft">{lesson.title}:</span> {step.title}
      </h2>
      <Steps place={place} />
      <a
        className="button icon quiet leave"
        href={exit.href}
        aria-label={exit.label}
        title={exit.label}
      >
        <X />
      </a>
      <div className="lesson-body" aria-live="polite">
        {isWork(lesson) ? (
          <WorkStep place={place} />
        ) : step.homework ? (
          <HomeworkPreview key={step.id} step={step} question={step.homework} />
        ) : step.question ? (
          <QuestionStep
            key={`${lesson.id}.${step.id}`}
            place={place}
            question={step.question}
            computed={computed}
            onReveal={reveal}
          />
        ) : (
          <p className="lesson-text">
            <Prose>{step.text}</Prose>
          </p>
        )}
      </div>
      <div className="lesson-moves">
        <NotesButton place={place} />
        <span className="step-count soft">
          {lesson.steps.indexOf(step) + 1}/{lesson.steps.length}
        </span>
        <button
          type="button"
          className="icon"
          aria-label="Back"
          title="Back (Page Up)"
          onClick={() => click(-1)}
        >
          <ChevronLeft />
        </button>
        <button type="button" className="primary" title="Page Down" onClick={forward}>
          {asking ? 'Reveal' : 'Next'} <ChevronRight />
        </button>
      </div>
      <Notes place={place} answer={computed.answer} />
    </section>
  );
}

/** A lesson's text and controls, around whichever view the address names. */
export function LessonBar(): ReactNode {
  const place = usePlace();
  return place && <Bar place={place} />;
}
