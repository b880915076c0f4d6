/** Lesson files, from the user's disk or from a host. */
import { mayBeAnswerFile } from '../../../core/lessons/homework/answerFile.ts';
import { requireLesson } from '../../../core/lessons/read.ts';
import type { LessonFile } from '../../../core/lessons/schema.ts';
import {
  lessonText,
  MOST_LESSON_BYTES,
  parseLessonYaml,
  TOO_LARGE,
} from '../../../core/lessons/yaml.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { GLOSSARY } from '../course.ts';

export async function textIn(file: Blob): Promise<string> {
  if (file.size > MOST_LESSON_BYTES) throw new Error(TOO_LARGE);
  return lessonText(new Uint8Array(await file.arrayBuffer()));
}

export async function lessonIn(file: Blob): Promise<LessonFile> {
  return requireLesson(parseLessonYaml(await textIn(file)), GLOSSARY);
}

export function openingFailure(name: string, error: unknown): string {
  return `“${name}” cannot be opened. ${(error as Error).message}`;
}

/** Hands each file's data to `open`. Gives a message for each that could not be read, or that `open` refused. */
export async function openEach(files: FileRef[], open: (data: unknown) => void): Promise<string[]> {
  const failures: string[] = [];
  for (const { path, source } of files) {
    try {
      const text = await textIn(source as Blob);
      if (text.startsWith('{') && mayBeAnswerFile(text))
        throw new Error('It is a student’s answer file. Open it under Homework, or under Marking.');
      open(parseLessonYaml(text));
    } catch (error) {
      failures.push(openingFailure(path, error));
    }
  }
  return failures;
}
