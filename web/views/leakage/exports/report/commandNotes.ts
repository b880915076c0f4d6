/** What the reader of a report must know to run its command. */
import type { TestRecord } from '../../session/record.ts';

/** The page puts files of the same name in such folders. */
const MADE_UP_FOLDER = /^set [A-Z]+\//;

export function commandNotes({ capture, clocked }: TestRecord): string[] {
  if (!capture) return [];
  return [
    'Run it in a POSIX shell, with the files at the listed paths, in folders that hold no others.',
    clocked && 'They are sample files, which the Leakage view offers for download.',
    capture.files.some(({ path }) => MADE_UP_FOLDER.test(path)) &&
      'A folder such as “set B” stands for the place of files that had the same names as others.',
  ].flatMap((text) => text || []);
}
