/** The lessons in the folder beside this site. Their names are `site_NAME`, after their files. */
import { readIndex } from '../../../core/lessons/folder.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { lessonId } from '../../../core/lessons/markup.ts';
import { LESSON_FOLDER, LESSON_INDEX } from '../../../core/site/release.ts';
import { lessonIn, openingFailure, textIn } from './files.ts';
import { hostedFile, hostedIndex } from './hostedFiles.ts';

const nameOf = (file: string): string => `site_${lessonId(file)}`;

async function filesIn(index: Blob): Promise<string[]> {
  try {
    return readIndex(await textIn(index));
  } catch (cause) {
    throw new Error(openingFailure(LESSON_FOLDER + LESSON_INDEX, cause), { cause });
  }
}

async function lessonFrom(file: string): Promise<Lesson> {
  try {
    const content = await hostedFile(file).catch((cause: unknown) => {
      throw cause instanceof TypeError ? new Error('The server cannot be reached.') : cause;
    });
    if (!content) throw new Error('The index lists it, but the server does not have it.');
    // Sites on one origin share their stored progress, so the id also tells which site this is.
    const site = encodeURIComponent(new URL('.', location.href).pathname).replaceAll('.', '%2E');
    const lesson = lessonOf(`${nameOf(file)}_${site}`, await lessonIn(content));
    if (lesson.assignment?.markingKey)
      throw new Error(
        'It is the lecturer’s own copy of homework. Put the students’ file here instead.',
      );
    return { ...lesson, linkName: nameOf(file) };
  } catch (cause) {
    throw new Error(openingFailure(LESSON_FOLDER + file, cause), { cause });
  }
}

export interface Hosted {
  lessons: Lesson[];
  /** One file's mistake does not hide the others. */
  failures: string[];
}

export async function hostedLessons(index: Blob): Promise<Hosted> {
  const results = await filesIn(index).then(
    (files) => Promise.allSettled(files.map(lessonFrom)),
    (reason: unknown) => [{ status: 'rejected', reason } as const],
  );
  return {
    lessons: results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    failures: results.flatMap((result) =>
      result.status === 'rejected' ? [(result.reason as Error).message] : [],
    ),
  };
}

export async function loadHosted(name: string): Promise<Lesson> {
  const index = await hostedIndex().catch((cause: unknown) => {
    throw new Error('This lesson is on the server, which cannot be reached now.', { cause });
  });
  const wanted = name.split('_', 2).join('_');
  const file = index && (await filesIn(index)).find((each) => nameOf(each) === wanted);
  if (file) return lessonFrom(file);
  throw new Error(`This site’s folder of lessons has no “${wanted.slice(5, 60)}”.`);
}
