/** A class's results as text. */
import { isCounted, noteOf, summaryOf } from '../../web/core/lessons/homework/results.ts';
import type { Results, Row } from '../../web/core/lessons/homework/results.ts';
import { answerText } from '../../web/core/lessons/judge.ts';
import { printLine, printTable } from '../output.ts';

const numbered = (place: number): string => `Q${place + 1}`;

function printSection(heading: string, rows: string[][]): void {
  if (rows.length === 0) return;
  printLine();
  printLine(heading);
  printTable(rows, (line) => printLine(`  ${line}`.trimEnd()));
}

function printAnswers({ student, path, answers }: Row): void {
  printSection(`${student} (${path})`, [
    ['', 'Marks', 'Given', 'Right'],
    ...answers.map(({ marks, step, given, right }, place) => [
      numbered(place),
      `${marks} of ${step.marks}`,
      given || '-',
      `${answerText(right)} (${right.provenance})`,
    ]),
  ]);
}

export function printResults(results: Results, withAnswers: boolean): void {
  const { title, seed, edition, outOf, rows, questions, problems, missing = [] } = results;
  printLine(`${title}, seed ${seed}, edition ${edition}`);
  printLine(summaryOf(results));
  if (rows.length > 0) {
    printSection('Students', [
      ['Name', `Of ${outOf}`, ...questions.map((_, place) => numbered(place)), 'File'],
      ...rows.map((row) => [
        row.student,
        isCounted(row) ? String(row.marks) : '?',
        ...row.answers.map(({ given, marks }) => (given ? String(marks) : '-')),
        `${row.path}  ${noteOf(row)}`,
      ]),
    ]);
    printSection('Questions', [
      ['', 'Marks', 'Right', 'Partly', 'Wrong', 'Blank', 'Title'],
      ...questions.map(({ title, outOf, right, partly, wrong, blank }, place) => [
        numbered(place),
        ...[outOf, right, partly, wrong, blank].map(String),
        title,
      ]),
    ]);
  }
  if (withAnswers) rows.forEach(printAnswers);
  printSection(
    'Files to look at',
    problems.map(({ kind, path, reason }) => [kind, `${path}: ${reason}`]),
  );
  if (!rows.every(isCounted))
    printLine('  To choose a student’s file, give the others to --leave-out.');
  printSection(
    'On the class list, with no file that could be marked',
    missing.map((line) => [line]),
  );
}
