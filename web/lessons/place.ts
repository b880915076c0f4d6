/**
 * A place in a lesson is an ordinary address, with `lesson=LESSON.STEP` added, and `.answer` after
 * that once a question is revealed. So the view is the real one, and every frame is a link.
 */
import { displayQuery, parseAddress } from '../ui/address.ts';
import type { Address, Query } from '../ui/address.ts';
import type { Direction } from '../ui/Transport.tsx';
import { LESSONS } from './course.ts';
import type { Lesson, Step } from './course.ts';

export interface Place {
  lesson: Lesson;
  step: Step;
  revealed: boolean;
}

/** A step that an edit has removed gives way to its lesson's first. */
export function findPlace(name: string): Place | undefined {
  const [lessonId, stepId, answer] = name.split('.');
  const lesson = LESSONS.find(({ id }) => id === lessonId);
  const named = lesson?.steps.find(({ id }) => id === stepId);
  const step = named ?? lesson?.steps[0];
  return lesson && step && { lesson, step, revealed: answer === 'answer' && !!named?.question };
}

export function nameOf({ lesson, step, revealed }: Place): string {
  return `${lesson.id}.${step.id}${revealed ? '.answer' : ''}`;
}

/** Answers are for the lesson's own inputs, so of `from` only the display settings are kept. */
export function addressOf(place: Place, from: Query, sweepEnd: 0 | -1 = 0): Address {
  const { view, question, sweep } = place.step;
  const { path, query } = parseAddress((place.revealed && question?.reveal) || view);
  const swept = sweep && { [sweep.param]: String(sweep.values.at(sweepEnd)) };
  return { path, query: { ...displayQuery(from), ...query, ...swept, lesson: nameOf(place) } };
}

/** From wherever the user has moved the view meanwhile, to the sweep's nearest value that way. */
function sweptOn({ step }: Place, current: Address, direction: Direction): Address | undefined {
  if (!step.sweep || current.path !== parseAddress(step.view).path) return undefined;
  const { param, values } = step.sweep;
  const now = Number(current.query[param] ?? values[0]);
  const next =
    direction > 0 ? values.find((value) => value > now) : values.findLast((value) => value < now);
  if (next === undefined) return undefined;
  return { ...current, query: { ...current.query, [param]: String(next) } };
}

/** Where a click leads. Going back retraces going forward; after the last step comes the list. */
export function clicked(place: Place, current: Address, direction: Direction): Address | undefined {
  const { lesson, step, revealed } = place;
  const within = sweptOn(place, current, direction);
  if (within) return within;
  if (step.question && revealed !== direction > 0)
    return addressOf({ ...place, revealed: !revealed }, current.query);

  const next = lesson.steps[lesson.steps.indexOf(step) + direction];
  if (!next) {
    const query = { ...displayQuery(current.query), after: lesson.id };
    return direction > 0 ? { path: '/lessons', query } : undefined;
  }
  const back = direction < 0;
  const arrival = { lesson, step: next, revealed: back && !!next.question };
  return addressOf(arrival, current.query, back ? -1 : 0);
}
