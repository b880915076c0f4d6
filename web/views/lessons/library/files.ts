/** Lesson files, from the user's disk or from a host. */
import { requireLesson } from '../../../core/lessons/read.ts';
import type { LessonFile } from '../../../core/lessons/schema.ts';
import {
  lessonText,
  MOST_LESSON_BYTES,
  parseLessonYaml,
  TOO_LARGE,
} from '../../../core/lessons/yaml.ts';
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
