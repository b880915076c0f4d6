/** Reads a class's files, with any ZIP archives unpacked. A damaged file does not stop the others from being read. */
import { unzipSync } from 'fflate';
import { sizeText } from '../../text/units.ts';
import { formatNumber } from '../../text/numbers.ts';
import { readAt } from '../../trace-files/bytes.ts';
import type { FileRef } from '../../trace-files/bytes.ts';
import { decodeText } from '../../trace-files/decodeText.ts';
import { openBytes } from '../../trace-files/io/openBytes.ts';
import { isIgnoredFile } from '../../trace-files/paths.ts';
import { MOST_FILE_BYTES, readAnswerFile } from './answerFile.ts';
import type { Reading } from './answerFile.ts';

export type Submission = Reading & { path: string };

const MOST_FILES = 20_000;
const MOST_ZIP_BYTES = 2 ** 30;
/** The platform's archive, and one that a student made. */
const MOST_NESTING = 2;

const isZip = (path: string): boolean => /\.zip$/i.test(path);
const limitOf = (path: string): number => (isZip(path) ? MOST_ZIP_BYTES : MOST_FILE_BYTES);

function tooLarge(path: string, size: number): Submission {
  const reason = isZip(path)
    ? `It has ${sizeText(size)}, which is too large to open. Unpack it, and give its folder.`
    : `It has ${sizeText(size)}, so it is not an answer file.`;
  return { path, kind: 'foreign', reason };
}

function unreadableZip(path: string): Submission {
  return { path, kind: 'damaged', reason: 'The archive is damaged or encrypted here.' };
}

function* membersOf(path: string, archive: Uint8Array, depth: number): Generator<Submission> {
  const members: { name: string; originalSize: number }[] = [];
  try {
    unzipSync(archive, { filter: (member) => members.push(member) < 0 });
  } catch {
    yield unreadableZip(path);
    return;
  }
  if (members.length === 0) yield { path, kind: 'damaged', reason: 'The archive is empty.' };
  for (const [place, { name, originalSize }] of members.entries()) {
    const inner = `${path}/${name.replaceAll('\\', '/')}`;
    if (inner.endsWith('/') || isIgnoredFile(inner.slice(path.length))) continue;
    if (originalSize > limitOf(name)) {
      yield tooLarge(inner, originalSize);
      continue;
    }
    // One at a time and by its place, since a member may be damaged, and two may share a name.
    let [seen, bytes]: [number, Uint8Array | undefined] = [0, undefined];
    try {
      bytes = unzipSync(archive, { filter: () => seen++ === place })[name];
    } catch {
      // It is named below.
    }
    yield* bytes ? submissionsIn(inner, bytes, depth + 1) : [unreadableZip(inner)];
  }
}

function submissionsIn(path: string, bytes: Uint8Array, depth: number): Iterable<Submission> {
  if (!isZip(path)) return [{ path, ...readAnswerFile(decodeText(bytes)) }];
  if (depth < MOST_NESTING) return membersOf(path, bytes, depth);
  return [{ path, kind: 'foreign', reason: 'It is an archive within two others. Unpack it.' }];
}

export async function wholeFile(file: FileRef): Promise<Uint8Array> {
  const bytes = await openBytes(file);
  try {
    return await readAt(bytes, 0, file.size);
  } finally {
    await bytes.close();
  }
}

/** A text file of the lecturer's, such as an assignment or a class list. */
export async function textOf(file: FileRef): Promise<string> {
  if (file.size <= MOST_FILE_BYTES) return decodeText(await wholeFile(file));
  throw new Error(
    `${file.path} has ${sizeText(file.size)}, and the limit is ${sizeText(MOST_FILE_BYTES)}.`,
  );
}

async function submissionsOf(file: FileRef): Promise<Iterable<Submission>> {
  const { path, size } = file;
  if (size > limitOf(path)) return [tooLarge(path, size)];
  return wholeFile(file).then(
    (bytes) => submissionsIn(path, bytes, 0),
    (error: unknown) => [{ path, kind: 'damaged', reason: (error as Error).message }],
  );
}

/** Adds to `earlier`. A path that is taken gets a number, so that each names one file. */
export async function collect(
  files: readonly FileRef[],
  earlier: readonly Submission[] = [],
): Promise<Submission[]> {
  const byPath = new Map(earlier.map((submission) => [submission.path, submission]));
  const tooMany = `There are more than ${formatNumber(MOST_FILES)} files. Give only the class’s.`;
  if (files.length > MOST_FILES) throw new Error(tooMany);
  for (const file of files)
    for (const submission of await submissionsOf(file)) {
      let { path } = submission;
      // The same file, given once more, is not a second one.
      if (
        JSON.stringify(earlier.find((other) => other.path === path)) === JSON.stringify(submission)
      )
        continue;
      for (let copy = 2; byPath.has(path); copy++) path = `${submission.path} (${copy})`;
      if (byPath.set(path, { ...submission, path }).size > MOST_FILES) throw new Error(tooMany);
    }
  return [...byPath.values()];
}
