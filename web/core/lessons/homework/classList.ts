/** Compares the students who handed in with a list of the class: text or CSV, with a student on each line. */
import { parse } from 'csv-parse/browser/esm/sync';
import { studentKey, tidyName } from './student.ts';

/** The cells of each line. */
export type ClassList = readonly (readonly string[])[];

export interface Attendance {
  /** The lines of the list that no file belongs to. */
  missing: string[];
  /** The students who fit no line, or several. */
  unlisted: string[];
}

const HEADING =
  /^((first|last|full|family|given|sur|user|student) ?)?(name|id|number|student)s?$|^id number$/i;
const LONGEST_LINE = 50;

export function readClassList(text: string): ClassList {
  if (text.includes('\0')) throw new Error('The class list is not text. Save it as CSV.');
  if (text.includes('\ufffd'))
    throw new Error('The class list is not in UTF-8. Save it as “CSV UTF-8”.');
  let lines: string[][];
  try {
    lines = parse(text, {
      delimiter: [',', ';', '\t'],
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch (cause) {
    throw new Error(`The class list cannot be read. ${(cause as Error).message}.`, { cause });
  }
  const rows = lines.map((cells) => cells.map(tidyName).filter(Boolean).slice(0, LONGEST_LINE));
  const [first = [], ...rest] = rows.filter((cells) => cells.length > 0);
  const list =
    first.length === 0 || first.some((cell) => HEADING.test(cell)) ? rest : [first, ...rest];
  if (list.length === 0) throw new Error('The class list has no students.');
  return list;
}

const comparable = (name: string): string => studentKey(name).replaceAll(',', '');

/** Any one cell, or two neighbours in either order, as a first name and a family name are. */
function namesIn(cells: readonly string[]): string[] {
  const parts = cells.flatMap((cell) => cell.split(','));
  const pairs = parts
    .slice(1)
    .flatMap((part, before) => [`${parts[before]}${part}`, `${part}${parts[before]}`]);
  return [...cells, ...pairs].map(comparable);
}

export function attendanceOf(list: ClassList, students: readonly string[]): Attendance {
  const lines = list.map((cells) => ({ text: cells.join(', '), names: new Set(namesIn(cells)) }));
  const present = new Set<string>();
  const unlisted = students.filter((student) => {
    const name = comparable(student);
    const [line, ...others] = new Set(
      lines.filter(({ names }) => names.has(name)).map(({ text }) => text),
    );
    // A second name for a line that is taken, such as a number after a name, is another set of inputs.
    if (line === undefined || others.length > 0 || present.has(line)) return true;
    present.add(line);
    return false;
  });
  const missing = new Set(lines.map(({ text }) => text).filter((text) => !present.has(text)));
  return { missing: [...missing], unlisted };
}
