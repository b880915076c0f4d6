/** The lessons that this page has loaded, beside the built-in ones. */
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { declarePublic } from '../../../ui/address.ts';
import { portablePlace } from '../../../ui/currentFrame.ts';
import { Store } from '../../../ui/store.ts';
import { LESSONS } from '../course.ts';

export const loadedLessons = new Store<ReadonlyMap<string, Lesson>>(new Map());

/** A built-in lesson, or one that has been loaded. `name` is its id, or its name in addresses. */
export function findLesson(name: string): Lesson | undefined {
  return LESSONS.find(({ id }) => id === name) ?? loadedLessons.get().get(name);
}

/** Adds a lesson, or replaces it on screen with a later text. An assignment is not run as a lesson. */
export function setLesson(lesson: Lesson, name = lesson.id): void {
  if (lesson.assignment) return;
  declarePublic(lesson.steps.flatMap(({ view, question }) => [view, question?.reveal ?? view]));
  const names = [name, lesson.id, lesson.linkName ?? lesson.id];
  const added = names.map((each) => [each, lesson] as const);
  loadedLessons.set(new Map([...loadedLessons.get(), ...added]));
}

/** The lesson's name for another browser. That of a draft or a file contains the whole lesson. */
export function portableName(lesson: Lesson): string {
  return lesson.portableName?.() ?? lesson.linkName ?? lesson.id;
}

portablePlace.set((place) =>
  place.replace(/^[^.]*/, (name) => {
    const lesson = findLesson(name);
    return lesson ? portableName(lesson) : name;
  }),
);
