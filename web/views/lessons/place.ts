/**
 * A place in a lesson is an ordinary address, with `lesson=LESSON.STEP` added, and `.answer` after
 * that once a question is revealed. So the view is the real one, and every frame is a link.
 */
import { displayQuery, parseAddress, sharedQuery } from '../../ui/address.ts';
import type { Address, Query } from '../../ui/address.ts';
import type { Direction } from '../../ui/Transport.tsx';
import { LESSONS } from './course.ts';
import type { Lesson, Step } from '../../core/lessons/lesson.ts';
import { isWork, reviewAddress } from './homework/names.ts';
import { withReleasedScene } from '../../core/lessons/version1.ts';
import { findLesson } from './library/loaded.ts';
import { isPreview } from './library/names.ts';
import { sweptValue } from './sweep.ts';

export interface Place {
  lesson: Lesson;
  step: Step;
  revealed: boolean;
}

/** If an edit has removed the named step, this gives the lesson's first step. */
export function placeIn(lesson: Lesson, name: string): Place | undefined {
  const [, stepId, answer] = name.split('.');
  const named = lesson.steps.find(({ id }) => id === stepId);
  const step = named ?? lesson.steps[0];
  return step && { lesson, step, revealed: answer === 'answer' && !!named?.question };
}

/** A lesson that is not built in must have been loaded. */
export function findPlace(name: string): Place | undefined {
  const lesson = findLesson(name.split('.')[0] ?? '');
  return lesson && placeIn(lesson, name);
}

export function nameOf({ lesson, step, revealed }: Place): string {
  return `${lesson.linkName ?? lesson.id}.${step.id}${revealed ? '.answer' : ''}`;
}

/** Answers are for the lesson's own inputs, so of `from` only the display settings are kept. */
export function addressOf(place: Place, from: Query, sweepEnd: 0 | -1 = 0): Address {
  const { view, question, sweep } = place.step;
  const { path, query } = parseAddress((place.revealed && question?.reveal) || view);
  const swept = sweep && { [sweep.param]: String(sweep.values.at(sweepEnd)) };
  return { path, query: { ...displayQuery(from), ...query, ...swept, lesson: nameOf(place) } };
}

/**
 * A released link into a lesson names no scene where its view has since gained a new first one.
 * This gives the address with its step's scene, or undefined if it needs none.
 */
export function withStepsScene(place: Place, { path, query }: Address): Address | undefined {
  const own = addressOf(place, query);
  const { scene } = own.query;
  if (own.path !== path || !scene || 'scene' in query || withReleasedScene(path) === path)
    return undefined;
  const isBare = Object.keys(query).every((name) => name === 'v' || name in sharedQuery(query));
  return { path, query: isBare ? { ...own.query, ...query } : { scene, ...query } };
}

/**
 * Parameters that a sweep keeps, since they do not change what its values mean. The others are
 * reset to the step's own view.
 */
const KEPT_IN_SWEEP = 'key nonce counter seed speed panel unit register signals'.split(' ');

function nextInSweep(place: Place, current: Address, direction: Direction): Address | undefined {
  const value = sweptValue(place.step, current, direction);
  if (!place.step.sweep || value === undefined) return undefined;
  const { path, query } = addressOf(place, current.query);
  const kept = Object.entries(current.query).filter(([name]) => KEPT_IN_SWEEP.includes(name));
  const swept = { [place.step.sweep.param]: String(value) };
  return { path, query: { ...query, ...Object.fromEntries(kept), ...swept } };
}

/**
 * The address that Next or Back leads to. Back exactly undoes Next, and both pass through the list
 * of lessons between one lesson and another.
 */
export function nextAddress(place: Place, current: Address, direction: Direction): Address {
  const { lesson, step, revealed } = place;
  const within = nextInSweep(place, current, direction);
  if (within) return within;
  if (step.question && revealed !== direction > 0)
    return addressOf({ ...place, revealed: !revealed }, current.query);

  const back = direction < 0;
  const next = lesson.steps[lesson.steps.indexOf(step) + direction];
  if (!next && isWork(lesson)) return reviewAddress(lesson.id, current.query);
  // Leaving a preview would close the editor.
  if (!next && isPreview(lesson.id)) return current;
  if (!next) {
    const after = (back ? LESSONS[LESSONS.indexOf(lesson) - 1] : lesson)?.id;
    return { path: '/lessons', query: { ...displayQuery(current.query), ...(after && { after }) } };
  }
  const arrival = { lesson, step: next, revealed: back && !!next.question };
  return addressOf(arrival, current.query, back ? -1 : 0);
}

/** The question's own frame and that of its answer, if they differ. */
function framesAround({ view, question }: Step): [asking: Address, answering: Address] | undefined {
  if (!question?.reveal || question.reveal === view) return undefined;
  return [parseAddress(view), parseAddress(question.reveal)];
}

/** The settings that decide whether a view shows the answer. */
function decidingNames(asking: Address, answering: Address): string[] {
  return Object.keys({ ...(asking.path === answering.path && asking.query), ...answering.query });
}

/** Whether the address has every setting of the question's `reveal`. */
export function isRevealOf(step: Step, { path, query }: Address): boolean {
  const frames = framesAround(step);
  if (frames?.[1].path !== path) return false;
  return decidingNames(...frames).every((name) => query[name] === frames[1].query[name]);
}

/** Whether a view has reached what the question's `reveal` shows, or has been stepped beyond it. */
export function showsAnswer(step: Step, { path, query }: Address): boolean {
  const frames = framesAround(step);
  if (!frames) return false;
  const [asking, answering] = frames;
  if (path === asking.path && asking.query.hide === '1' && !query.hide) return true;
  const isReached = (name: string): boolean => {
    const [from, to] = [Number(asking.query[name]), Number(answering.query[name])];
    return from < to ? Number(query[name]) >= to : query[name] === answering.query[name];
  };
  return path === answering.path && decidingNames(asking, answering).every(isReached);
}
