/** Picks files by what a user types: numbers, ranges and patterns, with commas between them. */
import { countersOf } from '../../../core/trace-files/numbering.ts';
import { baseName } from '../../../core/trace-files/paths.ts';

type Test = (path: string, place: number) => boolean;

function patternTest(pattern: string): Test {
  const parts = pattern
    .split('*')
    .map((part) => part.replace(/[^\w?]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`));
  const wildcards = new RegExp(`^${parts.join('.*').replaceAll('?', '.')}$`, 'iu');
  return (path) => wildcards.test(path) || wildcards.test(baseName(path));
}

function testOf(term: string, paths: string[], numbers: number[] | undefined): Test {
  const [, end, count] = /^(first|last) +(\d+)$/i.exec(term) ?? [];
  if (end) {
    const isFirst = end.toLowerCase() === 'first';
    return (_, place) => (isFirst ? place : paths.length - 1 - place) < Number(count);
  }
  const [, from, to = from] = /^(\d+)(?: *(?:-|–|\.\.|to) *(\d+))?$/i.exec(term) ?? [];
  if (numbers && Number(from) <= Number(to)) {
    return (_, place) =>
      Number(from) <= (numbers[place] ?? NaN) && (numbers[place] ?? NaN) <= Number(to);
  }
  const parity = ['even', 'odd'].indexOf(term.toLowerCase());
  if (numbers && parity >= 0) return (_, place) => (numbers[place] ?? NaN) % 2 === parity;
  return patternTest(/[*?]/.test(term) ? term.replace(/\*+/g, '*') : `*${term}*`);
}

/** `paths` are in the order that they are read. A range is of the numbers in the files' names. */
export function selectFiles(paths: string[], text: string): { chosen: string[]; problem?: string } {
  const numbers = countersOf(paths)?.map(({ number }) => number);
  const terms = text.split(/[,;]/).flatMap((term) => term.trim() || []);
  const tests = terms.map((term) => testOf(term, paths, numbers));
  const chosen = paths.filter((path, place) => tests.some((test) => test(path, place)));
  const unmatched = terms.find((_, at) => !paths.some((path, place) => tests[at]?.(path, place)));
  if (unmatched !== undefined) return { chosen, problem: `No file matches “${unmatched}”.` };
  if (chosen.length < paths.length) return { chosen };
  return { chosen, problem: 'That is every file, which leaves none to be random.' };
}
