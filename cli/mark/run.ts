/** The `mark` command. It marks with the same code as the page. */
import { existsSync } from 'node:fs';
import { nodeEngines } from '../../web/core/lessons/answers/node.ts';
import { withSeed } from '../../web/core/lessons/homework/assignment.ts';
import type { Assignment, Homework } from '../../web/core/lessons/homework/assignment.ts';
import { readClassList } from '../../web/core/lessons/homework/classList.ts';
import { collect, textOf } from '../../web/core/lessons/homework/collect.ts';
import { resultsCsv } from '../../web/core/lessons/homework/csv.ts';
import { markFiles } from '../../web/core/lessons/homework/mark.ts';
import {
  pastedAssignment,
  readAssignment,
  readFile,
} from '../../web/core/lessons/homework/open.ts';
import { findOurs, OUR_ASSIGNMENTS } from '../../web/core/lessons/homework/ours.ts';
import { resultsOf } from '../../web/core/lessons/homework/results.ts';
import { readSeed } from '../../web/core/lessons/homework/seed.ts';
import { solverOf } from '../../web/core/lessons/homework/solve.ts';
import { listed } from '../../web/core/text/listed.ts';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { filesFromDisk } from '../../web/core/trace-files/node.ts';
import { printJson, showStatus } from '../output.ts';
import { writeWhole } from '../writeWhole.ts';
import { resultsJson } from './json.ts';
import { printResults } from './print.ts';

export interface MarkOptions {
  assignment: string;
  seed?: string;
  classList?: string;
  leaveOut?: string[];
  answers?: true;
  csv?: string;
  json?: true;
}

async function oneFile(path: string): Promise<FileRef> {
  const [file, ...others] = await filesFromDisk([path]);
  if (!file || others.length > 0) throw new Error(`${path} is a folder. Give one file.`);
  return file;
}

async function assignmentOf(name: string): Promise<{ lesson: Assignment; file?: FileRef }> {
  const ours = findOurs(name);
  if (ours) return { lesson: ours };
  if (name.includes('#/')) return { lesson: pastedAssignment(name) };
  if (!existsSync(name)) {
    const ids = listed(OUR_ASSIGNMENTS.map(({ id }) => id));
    throw new Error(`${name} does not exist. Our assignments are ${ids}.`);
  }
  const file = await oneFile(name);
  return { lesson: await readFile(file, readAssignment), file };
}

function seeded(lesson: Assignment, typed: string | undefined): Homework {
  const own = lesson.assignment.seed;
  const seed = typed === undefined ? own : readSeed(typed);
  if (seed === undefined)
    throw new Error('Give --seed. It is in the link and in the file that you handed out.');
  if (own !== undefined && own !== seed)
    throw new Error(`The assignment was set with the seed ${own}, but --seed is ${seed}.`);
  return withSeed(lesson, seed);
}

export async function mark(paths: string[], options: MarkOptions): Promise<void> {
  const { leaveOut: leftOut = [], csv } = options;
  const { lesson, file } = await assignmentOf(options.assignment);
  const homework = seeded(lesson, options.seed);
  const listFile = options.classList === undefined ? undefined : await oneFile(options.classList);
  const classList = listFile && readClassList(await textOf(listFile));

  // The lecturer's own files may be in the class's folder.
  const own = [file, listFile].flatMap((each) => each ?? []);
  const files = (await filesFromDisk(paths)).filter(
    ({ source }) => !own.some((each) => each.source === source),
  );
  const submissions = await collect(files);
  const unknown = leftOut.find((path) => !submissions.some((each) => each.path === path));
  if (unknown !== undefined)
    throw new Error(
      `--leave-out names ${unknown}, which is not among the files. Name it as the table does.`,
    );

  const onProgress = (done: number, count: number): void =>
    showStatus(`Marked ${done} of ${count}`);
  const marked = await markFiles(homework, submissions, solverOf(nodeEngines()), { onProgress });
  showStatus('');
  const results = resultsOf(homework, marked, { leftOut: [...new Set(leftOut)], classList });
  if (csv !== undefined && results.rows.length > 0) {
    // An earlier run's CSV in the class's folder may be replaced, but nothing that was read as homework.
    const isOldCsv = ({ path }: FileRef): boolean => /\.csv$/i.test(path);
    const inputs = [...own, ...files.filter((each) => !isOldCsv(each))].map(({ path }) => path);
    const bytes = new TextEncoder().encode(resultsCsv(results));
    await writeWhole([{ path: csv, size: bytes.length, pieces: [bytes] }], { inputs });
  }
  if (options.json) printJson(resultsJson(results));
  else printResults(results, options.answers ?? false);
  if (results.rows.length === 0) throw new Error('None of the files could be marked.');
}
