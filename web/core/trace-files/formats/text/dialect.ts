/** How a text file separates its cells and marks its decimals. */
import { TraceError } from '../../bytes.ts';
import type { Lines } from './lines.ts';
import { isWholeList, withListsQuoted, withoutLists } from './lists.ts';
import { parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';

/** In order of preference. A space stands for any run of spaces and tabs. */
const SEPARATORS = ['\t', ';', '|', ',', ' '];
/** No line contains a newline, so each line is a single cell. */
const NO_SEPARATOR = '\n';
const PROBE_ROWS = 24;
const PROBE_CHARACTERS = 2000;
/** So many numbers with one decimal mark, and none with the other, settle it. */
const DECISIVE_VOTES = 16;

export interface Dialect {
  separator: string;
  mark: DecimalMark;
}

function splitQuoted(text: string, separator: string): string[] {
  const cells = [''];
  // Odd pieces are quoted.
  for (const [index, piece] of text.split(/"([^"]*(?:""[^"]*)*)"/).entries()) {
    const parts = index % 2 ? [piece.replaceAll('""', '"')] : splitPlain(piece, separator);
    cells.push(`${cells.pop()}${parts[0]}`);
    for (const part of parts.slice(1)) cells.push(part);
  }
  return cells;
}

const splitPlain = (text: string, separator: string): string[] =>
  text.split(separator === ' ' ? /[ \t]+/ : separator);

export function splitCells(line: string, separator: string): string[] {
  // Python prints a list in brackets.
  let bare = line;
  if (line.includes('['))
    bare = isWholeList(line) ? line.trimEnd().slice(1, -1) : withListsQuoted(line);
  const text = separator === ' ' ? bare.trim() : bare;
  return text.includes('"') ? splitQuoted(text, separator) : splitPlain(text, separator);
}

const isNumber = (cell: string): boolean =>
  (parseNumber(cell, '.') ?? parseNumber(cell, ',')) !== undefined;

/** `-0,5` and `1,05` are single numbers: no program writes the integers -0 and 05. */
function isOneColumnWithCommas(rows: number[], textOf: (row: number) => string): boolean {
  return (
    rows.every((row) => /^\s*[-+]?\d+(,\d+)?(e[-+]?\d+)?\s*$/i.test(textOf(row))) &&
    rows.some((row) => /^\s*-0,|,0\d/.test(textOf(row)))
  );
}

const probeOf = (text: string): string => withoutLists(text).slice(0, PROBE_CHARACTERS);

function findSeparator(head: Lines, typical: number[]): string {
  const declared = /^"?sep=(.)"?\s*$/i.exec(head.textAt(0))?.[1];
  if (declared) return declared;
  const textOf = (row: number): string => probeOf(head.textAt(row));
  const probes = typical.slice(-PROBE_ROWS).map(textOf);
  const joined = probes.join('');
  const present = SEPARATORS.filter(
    (each) => joined.includes(each) || (each === ' ' && joined.includes('\t')),
  );
  if (present.length === 0 || isOneColumnWithCommas(typical, textOf)) return NO_SEPARATOR;
  let best = { separator: NO_SEPARATOR, share: -1 };
  for (const separator of present) {
    const rows = probes.map((text) => splitCells(text, separator));
    if (rows.filter((cells) => cells.length > 1).length * 2 <= rows.length) continue;
    const cells = rows.flat().filter((cell) => cell.trim() !== '');
    const share = cells.filter(isNumber).length / cells.length;
    // Spaces also stand inside dates and words, so they must do clearly better.
    const margin = separator === ' ' && best.share > 0 ? 0.25 : 0;
    if (share > best.share + margin) best = { separator, share };
  }
  return best.separator;
}

export const usualMark = (separator: string): DecimalMark => (separator === ';' ? ',' : '.');

function findMark(name: string, head: Lines, separator: string): DecimalMark {
  const votes = { '.': 0, ',': 0 };
  let doubtful: { cell: string; line: number } | undefined;
  let hasHundreds = false;
  const voters = head.slice(head.length >> 2);
  const marks = ['.', ','].filter((mark) => mark !== separator);
  const all = voters.wholeText();
  if (![...marks, '"'].some((mark) => all.includes(mark))) return '.';
  // The last rows are the surest to be data.
  for (let row = voters.length - 1; row >= 0; row--) {
    const probe = probeOf(voters.textAt(row));
    const cells = splitCells(probe, separator);
    if (probe.length === PROBE_CHARACTERS) cells.pop();
    for (const cell of cells.reverse()) {
      const [point, comma] = [parseNumber(cell, '.'), parseNumber(cell, ',')];
      if (Object.is(point, comma)) hasHundreds ||= Math.abs(point ?? 0) >= 100;
      else if (comma === undefined) votes['.']++;
      else if (point === undefined) votes[',']++;
      else doubtful = { cell: cell.trim(), line: voters.numberAt(row) };
    }
    const isUnanimous = votes['.'] === 0 || votes[','] === 0;
    if (isUnanimous && votes['.'] + votes[','] >= DECISIVE_VOTES) break;
  }
  if (votes['.'] + votes[','] > 0 || !doubtful) return votes[','] > votes['.'] ? ',' : '.';
  const mark = doubtful.cell.includes(',') ? ',' : '.';
  if (mark === usualMark(separator) || (mark === '.' && !hasHundreds)) return mark;
  throw new TraceError(
    `${name}: “${doubtful.cell}” on line ${doubtful.line} could be ${parseNumber(doubtful.cell, '.')} or ` +
      `${parseNumber(doubtful.cell, ',')}. Save the file with decimal points and no thousands separators.`,
  );
}

/** `typical` are rows of `head` that are likely to hold data. */
export function findDialect(name: string, head: Lines, typical: number[]): Dialect {
  const separator = findSeparator(head, typical);
  return { separator, mark: findMark(name, head, separator) };
}
