/** The file that a student hands in. docs/reference/homework-files.md describes it. */
import { fileStem } from '../../text/fileStem.ts';
import { toHex } from '../../text/hex.ts';
import { z } from '../../text/zod.ts';
import { slug } from '../markup.ts';
import { otherTypeOf } from '../yaml.ts';
import { editionOf, homeworkStem, handoutOf, questionsOf } from './assignment.ts';
import type { Homework } from './assignment.ts';
import { LONGEST_ANSWER } from './credit.ts';
import { digestOf } from './draw.ts';
import { SEED } from './schema.ts';
import { nameProblem, studentKey, tidyName } from './student.ts';

const FORMAT = 'chacha-lab-answers';
const VERSION = 1;
/** A hundred times a real one. */
export const MOST_FILE_BYTES = 2 ** 20;

/** By the id of the question's step, as typed. */
export type Answers = Readonly<Record<string, string>>;

const ANSWER_FILE = z.object({
  student: z
    .string()
    .transform(tidyName)
    .refine((name) => !nameProblem(name)),
  check: z.string(),
  title: z.string().transform(tidyName),
  seed: SEED,
  edition: z.string().regex(/^[\da-f]{8}$/),
  saved: z.iso.datetime(),
  answers: z.record(z.string(), z.string().max(LONGEST_ANSWER)),
  /** Lets the student go on in another browser. Marking never reads it. */
  handout: z.unknown().optional(),
});

export type AnswerFile = z.infer<typeof ANSWER_FILE>;

export type Reading =
  | { file: AnswerFile; kind?: never }
  | { file?: never; kind: 'damaged' | 'foreign'; reason: string };

/** Not `answers[id]`, since a step may be called “constructor”. */
export function givenAnswer(answers: Answers, id: string): string {
  return (Object.hasOwn(answers, id) ? answers[id] : undefined) ?? '';
}

/** The answers are for the inputs of one name, so under a changed one they would all be marked wrong. */
function checkOf(student: string): string {
  return toHex(digestOf('chacha-lab name', studentKey(student)).slice(0, 4));
}

/** In ASCII, which every encoding that an editor may save it in keeps. */
export function answerFileText(
  homework: Homework,
  student: string,
  answers: Answers,
  saved: Date,
): string {
  const given = questionsOf(homework).map(
    ({ id }) => [id, givenAnswer(answers, id).trim()] as const,
  );
  const file = {
    format: FORMAT,
    version: VERSION,
    student,
    check: checkOf(student),
    title: homework.title,
    seed: homework.assignment.seed,
    edition: editionOf(homework),
    saved: saved.toISOString(),
    answers: Object.fromEntries(given),
    handout: handoutOf(homework),
  };
  const escaped = (letter: string): string =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(file, null, 2).replace(/[^\n -~]/g, escaped)}\n`;
}

export function answerFileName(homework: Homework, student: string): string {
  return `answers-${fileStem(slug(student), 40)}-${homeworkStem(homework)}.json`;
}

export function mayBeAnswerFile(text: string): boolean {
  return text.includes(FORMAT);
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return (JSON.parse(text) ?? undefined) as Record<string, unknown> | undefined;
  } catch {
    return undefined;
  }
}

export function readAnswerFile(text: string): Reading {
  if (text.trim() === '') return { kind: 'damaged', reason: 'It is empty.' };
  const data = parsed(text);
  const type = otherTypeOf(text);
  // A copy that broke off may be filled up with zeros.
  if (type && !text.startsWith('{\n'))
    return {
      kind: 'foreign',
      reason: `It is ${type}, and not an answer file as the site saves it.`,
    };
  if (!data && mayBeAnswerFile(text))
    return {
      kind: 'damaged',
      reason: 'It is an answer file, but was cut short or changed after it was saved.',
    };
  if (data?.format !== FORMAT)
    return {
      kind: 'foreign',
      reason: /^assignment:/m.test(text)
        ? 'It is an assignment, and has no answers.'
        : 'It is not an answer file.',
    };
  if (typeof data.version === 'number' && data.version > VERSION)
    return { kind: 'foreign', reason: 'It is from a newer ChaCha Lab than this one.' };
  const { data: file, error } = ANSWER_FILE.safeParse(data);
  if (file && file.check !== checkOf(file.student))
    return {
      kind: 'damaged',
      reason: `Its name was changed to “${file.student}” after it was saved, so its answers are for another name’s questions.`,
    };
  if (file && data.version === VERSION) return { file };
  const field = String(error?.issues[0]?.path[0] ?? 'version');
  return { kind: 'damaged', reason: `Its “${field}” is missing or damaged.` };
}
