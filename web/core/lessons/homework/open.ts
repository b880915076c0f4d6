/** Assignments from files and from links. */
import type { FileRef } from '../../trace-files/bytes.ts';
import { quoted } from '../../trace-files/messages.ts';
import { sharedData, sharedName } from '../link.ts';
import { SHARED_PREFIX } from '../names.ts';
import { requireLesson } from '../read.ts';
import { lessonText, MOST_LESSON_BYTES, parseLessonYaml, TOO_LARGE } from '../yaml.ts';
import { mayBeAnswerFile } from './answerFile.ts';
import { editionOf, handoutOf, isAssignment, isSameHandout, withSeed } from './assignment.ts';
import type { Assignment, Homework } from './assignment.ts';
import { wholeFile } from './collect.ts';
import { findOurs, OUR_ASSIGNMENTS } from './ours.ts';
import { readSeed } from './seed.ts';

/** The parameters of `#/homework` that name an assignment. */
export type AssignmentLink = Partial<Record<'assignment' | 'seed' | 'edition', string>>;

export function requireAssignment(data: unknown): Assignment {
  const lesson = requireLesson(data);
  if (isAssignment(lesson)) return lesson;
  throw new Error('It is a lesson with no “assignment” part, so it is not homework.');
}

/** Gives what `read` makes of the file's text. Any failure names the file. */
export async function readFile<T>(file: FileRef, read: (text: string) => T): Promise<T> {
  try {
    if (file.size > MOST_LESSON_BYTES) throw new Error(TOO_LARGE);
    return read(lessonText(await wholeFile(file)));
  } catch (cause) {
    throw new Error(`${file.path} cannot be opened. ${(cause as Error).message}`, { cause });
  }
}

export function readAssignment(text: string): Assignment {
  if (mayBeAnswerFile(text)) throw new Error('It is a student’s answer file, not an assignment.');
  return requireAssignment(parseLessonYaml(text));
}

/** One of ours goes by its id. Any other is carried whole. */
export function linkTo(homework: Homework): Record<string, string> {
  const { seed } = homework.assignment;
  const ours = OUR_ASSIGNMENTS.find(({ lesson }) =>
    isSameHandout(withSeed(lesson, seed), homework),
  );
  if (ours) return { assignment: ours.id, seed, edition: editionOf(homework) };
  return { assignment: sharedName(handoutOf(homework)) };
}

export function linkedAssignment({
  assignment: name = '',
  seed,
  edition,
}: AssignmentLink): Assignment {
  const lesson = name.startsWith(SHARED_PREFIX)
    ? requireAssignment(sharedData(name))
    : findOurs(name);
  if (!lesson) throw new Error(`There is no assignment ${quoted(name)}.`);
  if (edition && edition !== editionOf(lesson))
    throw new Error(
      'This link is cut short, or is for another edition of the assignment than this site has. Use the whole link, or the assignment’s file.',
    );
  return seed ? withSeed(lesson, readSeed(seed)) : lesson;
}

/** From a whole link, as it was handed out. */
export function pastedAssignment(link: string): Assignment {
  const [, search] = /#\/homework\/?\?(.*)$/s.exec(link.trim()) ?? [];
  if (!search)
    throw new Error('That is not a link to homework. It should have “#/homework?” in it.');
  return linkedAssignment(Object.fromEntries(new URLSearchParams(search)));
}
