/** A class's results for a spreadsheet. What was not marked has a row too, so that no student is left out. */
import { BYTE_ORDER_MARK, csvLines } from '../../text/csv.ts';
import type { CsvCell } from '../../text/csv.ts';
import { answerText } from '../judge.ts';
import { asCell } from './credit.ts';
import { isCounted, noteOf } from './results.ts';
import type { Results } from './results.ts';

export function resultsCsv({
  rows,
  questions,
  problems,
  missing = [],
  outOf,
  seed,
}: Results): string {
  const header = [
    ...['Student', 'Total', 'Out of', 'Status'],
    ...questions.map(({ title }, place) => `Q${place + 1} marks: ${title}`),
    ...['Note', 'File', 'Saved', 'Seed'],
    ...questions.flatMap((_, place) => [`Q${place + 1} given`, `Q${place + 1} right`]),
  ];
  const marked = rows.map((row): CsvCell[] => [
    { quoted: row.student },
    ...(isCounted(row) ? [row.marks, outOf, 'marked'] : ['', outOf, 'doubled']),
    ...row.answers.map(({ marks }) => marks),
    ...[noteOf(row), row.path, row.saved, seed],
    ...row.answers.flatMap(({ given, right }) => [
      asCell(given, right),
      asCell(answerText(right), right),
    ]),
  ]);
  const unmarked = (student: string, status: string, note: string, path: string): CsvCell[] => {
    const cells = [{ quoted: student }, '', '', status, ...questions.map(() => ''), note, path];
    return header.map((_, column) => cells[column] ?? '');
  };
  const others = [
    ...missing.map((line) =>
      unmarked(line, 'missing', 'On the class list, with no file that could be marked.', ''),
    ),
    ...problems
      .filter(({ kind }) => kind !== 'doubled')
      .map(({ path, kind, reason }) => unmarked('', kind, reason, path)),
  ];
  return BYTE_ORDER_MARK + csvLines([header, ...marked, ...others]);
}
