/** Lessons that came as a link or a file. Each is kept as its name in a link, which contains all of it. */
import { lessonOf } from '../../../core/lessons/lesson.ts';
import type { Lesson, Step } from '../../../core/lessons/lesson.ts';
import { sharedData, sharedId } from '../../../core/lessons/link.ts';
import { SHARED_PREFIX } from '../../../core/lessons/names.ts';
import { requireLesson } from '../../../core/lessons/read.ts';
import { saveVisits, storedVisits } from '../progress.ts';
import { browserRecords } from './records.ts';

export const received = browserRecords('chacha-lab.received-lessons.', (name) =>
  typeof name === 'string' ? name : undefined,
);

function sharedLesson(name: string): Lesson {
  const data = sharedData(name);
  try {
    // Its terms were checked when it was made. One that has since left the glossary is plain text.
    return { ...lessonOf(sharedId(name), requireLesson(data)), linkName: name };
  } catch (cause) {
    throw new Error(`This link’s lesson has a mistake. ${(cause as Error).message}`, { cause });
  }
}

/** The latest first. Any that this release cannot read are left out, and stay stored. */
export function receivedLessons({ records } = received.list()): Lesson[] {
  return records.flatMap(({ value }) => {
    try {
      return [sharedLesson(value)];
    } catch {
      return [];
    }
  });
}

function questionOf({ question }: Step): string {
  return JSON.stringify([question?.answer, question?.choices, question?.within]);
}

/** A revision starts with a copy of the progress in the steps that still ask the same. */
function inheritProgress(lesson: Lesson): void {
  const { uid, title, steps } = lesson;
  const earlier = receivedLessons().find((other) => other.uid === uid && other.title === title);
  const visits = storedVisits();
  if (!uid || !earlier || visits.some((visit) => visit.lesson === lesson.id)) return;
  const kept = earlier.steps.filter((old) =>
    steps.some((step) => step.id === old.id && questionOf(step) === questionOf(old)),
  );
  const copies = visits
    .filter((visit) => visit.lesson === earlier.id && kept.some(({ id }) => id === visit.step))
    .map((visit) => ({ ...visit, lesson: lesson.id }));
  saveVisits([...visits, ...copies]);
}

const recordId = (lessonId: string): string => lessonId.replace(SHARED_PREFIX, '');

/** Opening a lesson also keeps it, so that the course page lists it. */
export function loadShared(name: string): Lesson {
  const kept = received.find(recordId(sharedId(name)));
  const lesson = sharedLesson(kept && name === sharedId(name) ? kept.value : name);
  if (!kept && !lesson.assignment) {
    inheritProgress(lesson);
    received.put(recordId(lesson.id), name);
  }
  return lesson;
}

export function forgetReceived({ id }: Lesson): void {
  received.remove(recordId(id));
}
