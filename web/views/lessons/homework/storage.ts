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
import { browserRecords } from '../library/records.ts';
import type { Records } from '../library/records.ts';
import { WORK_PREFIX } from './names.ts';

/** One student's copy of an assignment. */
export interface Work {
  id: string;
  student: string;
  homework: Homework;
}

/** A work's answers, under its id. They are kept apart from it, since they change at every key. */
interface Sheet {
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

function recordsOf<T>(name: string, schema: z.ZodType<T>): Records<T> {
  return browserRecords(`chacha-lab.homework.${name}.`, (value) => schema.safeParse(value).data);
}

export const works = recordsOf<Work>('works', z.object({ id, student: z.string(), homework }));
export const sheets = recordsOf<Sheet>('answers', z.object({ answers, saved: answers.optional() }));
export const settings = recordsOf<Setting>(
  'set',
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
  works.put(work.id, work);
  return work;
}

export function removeWork({ id }: Work): void {
  works.remove(id);
  sheets.remove(id);
}

export function setAnswer(work: string, step: string, given: string): void {
  const sheet = sheets.find(work)?.value;
  sheets.put(work, { ...sheet, answers: { ...sheet?.answers, [step]: given } });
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
    date: settings.find(id)?.value.date ?? new Date().toISOString(),
    homework: lesson,
  };
  settings.put(id, setting);
  return setting;
}

/** Whether the browser has stored the work and its answers. */
export function isWorkStored(id: string): boolean {
  return [works.find(id), sheets.find(id)].every((record) => record?.isStored ?? true);
}

warnBeforeUnload(() =>
  sheets
    .list()
    .records.some(
      ({ id, value }) => !isWorkStored(id) && !areSameAnswers(value.answers, value.saved ?? {}),
    ),
);
