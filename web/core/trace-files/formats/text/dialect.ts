/** How a text file separates its cells and marks its decimals. */
import { TraceError } from '../../bytes.ts';
import { isWholeList, withListsQuoted, withoutLists } from './lists.ts';
import { parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import type { Line } from './pages.ts';

/** In order of preference. A space stands for any run of spaces and tabs. */
const SEPARATORS = ['\t', ';', '|', ',', ' '];
/** No line contains a newline, so each line is a single cell. */
const NO_SEPARATOR = '\n';
const PROBE_ROWS = 24;
const PROBE_CHARACTERS = 2000;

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
function isOneColumnWithCommas(texts: string[]): boolean {
  return (
    texts.every((text) => /^\s*[-+]?\d+(,\d+)?(e[-+]?\d+)?\s*$/i.test(text)) &&
    texts.some((text) => /^\s*-0,|,0\d/.test(text))
  );
}

const probeOf = (text: string): string => withoutLists(text).slice(0, PROBE_CHARACTERS);

function findSeparator(head: Line[], typical: Line[]): string {
  const declared = /^"?sep=(.)"?\s*$/i.exec(head[0]?.text ?? '')?.[1];
  if (declared) return declared;
  const body = typical.map(({ text }) => probeOf(text));
  if (isOneColumnWithCommas(body)) return NO_SEPARATOR;
  let best = { separator: NO_SEPARATOR, share: -1 };
  for (const separator of SEPARATORS) {
    const rows = body.slice(-PROBE_ROWS).map((text) => splitCells(text, separator));
    if (rows.filter((cells) => cells.length > 1).length * 2 <= rows.length) continue;
    const cells = rows.flat().filter((cell) => cell.trim() !== '');
    const share = cells.filter(isNumber).length / cells.length;
    // Spaces also stand inside dates and words, so they must do clearly better.
    const margin = separator === ' ' && best.share > 0 ? 0.25 : 0;
    if (share > best.share + margin) best = { separator, share };
  }
  return best.separator;
}

function findMark(name: string, head: Line[], separator: string): DecimalMark {
  const votes = { '.': 0, ',': 0 };
  let doubtful: { cell: string; line: number } | undefined;
  let hasHundreds = false;
  for (const { number, text } of head.slice(head.length >> 2)) {
    const probe = probeOf(text);
    const cells = splitCells(probe, separator);
    if (probe.length === PROBE_CHARACTERS) cells.pop();
    for (const cell of cells) {
      const [point, comma] = [parseNumber(cell, '.'), parseNumber(cell, ',')];
      if (Object.is(point, comma)) hasHundreds ||= Math.abs(point ?? 0) >= 100;
      else if (comma === undefined) votes['.']++;
      else if (point === undefined) votes[',']++;
      else doubtful ??= { cell: cell.trim(), line: number };
    }
  }
  if (votes['.'] + votes[','] > 0 || !doubtful) return votes[','] > votes['.'] ? ',' : '.';
  const mark = doubtful.cell.includes(',') ? ',' : '.';
  const usual = separator === ';' ? ',' : '.';
  if (mark === usual || (mark === '.' && !hasHundreds)) return mark;
  throw new TraceError(
    `${name}: “${doubtful.cell}” on line ${doubtful.line} could be ${parseNumber(doubtful.cell, '.')} or ` +
      `${parseNumber(doubtful.cell, ',')}. Save the file with decimal points and no thousands separators.`,
  );
}

/** `typical` are rows of `head` that are likely to hold data. */
export function findDialect(name: string, head: Line[], typical: Line[]): Dialect {
  const separator = findSeparator(head, typical);
  return { separator, mark: findMark(name, head, separator) };
}
