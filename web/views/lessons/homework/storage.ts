/** What the browser keeps of homework. docs/reference/stored-data.md gives the formats. */
import type { Answers } from '../../../core/lessons/homework/answerFile.ts';
import { givenAnswer } from '../../../core/lessons/homework/answerFile.ts';
import {
  editionOf,
  handoutOf,
  isSet,
  questionsOf,
} from '../../../core/lessons/homework/assignment.ts';
import type { Homework } from '../../../core/lessons/homework/assignment.ts';
import { digestOf } from '../../../core/lessons/homework/draw.ts';
import { studentKey } from '../../../core/lessons/homework/student.ts';
import { LESSON } from '../../../core/lessons/schema.ts';
import { toHex } from '../../../core/text/hex.ts';
import { z } from '../../../core/text/zod.ts';
import { warnBeforeUnload } from '../../../ui/warnBeforeUnload.ts';
import { WORK_PREFIX } from './names.ts';
import { StoredList } from './storedList.ts';

/** One student's copy of an assignment. */
export interface Work {
  id: string;
  student: string;
  homework: Homework;
}

/** The answers of the work with this id. They are kept apart from it, since they change at every key. */
interface Sheet {
  id: string;
  answers: Answers;
  /** As they were when the student last saved a file. */
  saved?: Answers | undefined;
}

/** Homework that the lecturer has set, or opened to mark. */
export interface Setting {
  id: string;
  /** In ISO 8601. */
  date: string;
  homework: Homework;
}

const id = z.string();
const answers = z.record(z.string(), z.string());
const homework = LESSON.refine(isSet);

export const works = new StoredList<Work>(
  'chacha-lab.homework.works.v1',
  z.object({ id, student: z.string(), homework }),
);
export const sheets = new StoredList<Sheet>(
  'chacha-lab.homework.answers.v1',
  z.object({ id, answers, saved: answers.optional() }),
);
export const settings = new StoredList<Setting>(
  'chacha-lab.homework.set.v1',
  z.object({ id, date: z.iso.datetime(), homework }),
);

function idOf(lesson: Homework, ...more: string[]): string {
  return toHex(digestOf(editionOf(lesson), lesson.assignment.seed, ...more).slice(0, 8));
}

export function workId(lesson: Homework, student: string): string {
  return WORK_PREFIX + idOf(lesson, studentKey(student));
}

/** The same student, under the same seed, gets their earlier answers back. */
export function startWork(lesson: Homework, student: string): Work {
  const work = { id: workId(lesson, student), student, homework: handoutOf(lesson) };
  works.put(work);
  return work;
}

export function removeWork({ id }: Work): void {
  works.remove(id);
  sheets.remove(id);
}

export function setAnswer(work: string, step: string, given: string): void {
  const sheet = sheets.find(work);
  sheets.put({ ...sheet, id: work, answers: { ...sheet?.answers, [step]: given } });
}

export function areSameAnswers(one: Answers, other: Answers): boolean {
  return Object.keys({ ...one, ...other }).every(
    (step) => givenAnswer(one, step).trim() === givenAnswer(other, step).trim(),
  );
}

export function answeredCount({ homework }: Work, given: Answers = {}): number {
  return questionsOf(homework).filter((step) => givenAnswer(given, step.id).trim()).length;
}

/** A later text of the same edition and seed takes the place of the earlier. */
export function remember(lesson: Homework): Setting {
  const id = idOf(lesson);
  const setting = {
    id,
    date: settings.find(id)?.date ?? new Date().toISOString(),
    homework: lesson,
  };
  settings.put(setting);
  return setting;
}

warnBeforeUnload(
  () =>
    !(sheets.isKept && works.isKept) &&
    sheets.get().some((sheet) => !areSameAnswers(sheet.answers, sheet.saved ?? {})),
);
