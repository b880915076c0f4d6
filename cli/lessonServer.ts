/** Serves a folder of lesson files as if it stood beside the site. */
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { LESSON_FILE_NAME } from '../web/core/lessons/folder.ts';
import { LESSON_FOLDER, LESSON_INDEX } from '../web/core/site/release.ts';
import { systemError } from './output.ts';

function lessonFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => LESSON_FILE_NAME.test(name))
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
}

function indexOf(lessons: string[]): string {
  return stringify({ version: 1, lessons });
}

/** For a file that the site lacks. The page always asks for the index, so it gets an empty one, and logs no error. */
export function serveMissing({ url }: IncomingMessage, response: ServerResponse): void {
  if (url === `/${LESSON_FOLDER}${LESSON_INDEX}`)
    response.writeHead(200, { 'Content-Type': 'text/yaml' }).end(indexOf([]));
  else response.writeHead(404).end();
}

/** Only the folder's own .yaml files. Without an index, it gets one that lists them all. */
function contentOf(folder: string, name: string): Buffer | string | undefined {
  const lessons = lessonFiles(folder);
  if (lessons.includes(name)) return readFileSync(join(folder, name));
  return name === LESSON_INDEX ? indexOf(lessons) : undefined;
}

/** Its result answers a request for that folder, and says whether the request was one. */
export function lessonServer(
  folder: string,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  try {
    lessonFiles(folder);
  } catch (error) {
    throw systemError(`read the folder ${folder}`, error);
  }
  return ({ url = '' }, response) => {
    if (!url.startsWith(`/${LESSON_FOLDER}`)) return false;
    let content: Buffer | string | undefined;
    try {
      content = contentOf(folder, decodeURIComponent(url.slice(LESSON_FOLDER.length + 1)));
    } catch {
      // A name that is not valid, or a file that has just been removed.
    }
    response.writeHead(content === undefined ? 404 : 200, { 'Content-Type': 'text/yaml' });
    response.end(content);
    return true;
  };
}
