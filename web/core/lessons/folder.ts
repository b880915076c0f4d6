/** The folder of lessons beside a hosted copy. A static host lists no folder, so an index names its files. */
import { z } from '../text/zod.ts';
import { lessonId } from './markup.ts';
import { PLAIN_MESSAGES } from './schemaMessages.ts';
import { faultText } from './read.ts';
import { parseLessonYaml } from './yaml.ts';

/** A plain name, so that it cannot lead out of the folder. */
export const LESSON_FILE_NAME = /^[^./\\:][^/\\:]*\.ya?ml$/;

const INDEX = z.strictObject({
  version: z.literal(1, { error: 'This ChaCha Lab reads version 1 of the index' }),
  lessons: z
    .array(z.string().regex(LESSON_FILE_NAME, 'Give the name of a .yaml file in the same folder'))
    .max(200)
    .refine(
      (names) => new Set(['', ...names.map(lessonId)]).size > names.length,
      'Links name a lesson by its file without the leading number, so each needs a name of its own',
    ),
});

/** The files' names, in order. */
export function readIndex(source: string): string[] {
  const { data, error } = INDEX.safeParse(parseLessonYaml(source), PLAIN_MESSAGES);
  if (error) throw new Error(faultText(error.issues));
  return data.lessons;
}
