/** From marked files to one result for each student, and how each question went. */
import { counted } from '../../text/numbers.ts';
import { isSamePrediction } from '../judge.ts';
import { editionOf, questionsOf, totalMarks } from './assignment.ts';
import type { Homework } from './assignment.ts';
import { attendanceOf } from './classList.ts';
import type { ClassList } from './classList.ts';
import type { FileProblem, Paper, Papers } from './mark.ts';
import { studentKey } from './student.ts';

export interface Row extends Paper {
  /** The student's other files, whose answers differ. Until one is chosen, the student has no total. */
  rivals: string[];
  /** The files that this row stands for: its own, and any with the same answers. */
  paths: string[];
  isUnlisted: boolean;
}

interface QuestionResult {
  id: string;
  title: string;
  outOf: number;
  /** Numbers of students. */
  right: number;
  partly: number;
  wrong: number;
  blank: number;
}

export interface Results {
  title: string;
  seed: string;
  edition: string;
  outOf: number;
  rows: Row[];
  /** Over the students who have a total. */
  questions: QuestionResult[];
  problems: FileProblem[];
  /** Only with a class list. */
  missing?: string[];
}

export interface Choices {
  /** The paths of the files that the lecturer does not want counted. */
  leftOut?: readonly string[];
  classList?: ClassList;
}

function haveSameAnswers(one: Paper, other: Paper): boolean {
  return one.answers.every(({ given, marks }, place) => {
    const rival = other.answers[place];
    return rival?.marks === marks && isSamePrediction(given, rival.given);
  });
}

/** One student's files. */
function rowsOf(papers: readonly Paper[], problems: FileProblem[]): Row[] {
  const rows: Row[] = [];
  for (const paper of papers) {
    const same = rows.find((row) => haveSameAnswers(row, paper));
    if (same) {
      same.paths.push(paper.path);
      const reason = `It has the same student and answers as ${same.path}, so they count once.`;
      problems.push({ path: paper.path, kind: 'doubled', reason });
    } else rows.push({ ...paper, paths: [paper.path], rivals: [], isUnlisted: false });
  }
  for (const row of rows) {
    row.rivals = rows.filter((other) => other !== row).flatMap(({ paths }) => paths);
    if (row.rivals.length === 0) continue;
    const reason = `“${row.student}” has ${counted(rows.length, 'file')} with different answers. None counts until you choose one.`;
    problems.push({ path: row.path, kind: 'doubled', reason });
  }
  return rows;
}

export function isCounted({ rivals }: Row): boolean {
  return rivals.length === 0;
}

function questionResults(homework: Homework, rows: readonly Row[]): QuestionResult[] {
  return questionsOf(homework).map(({ id, title, marks }, place) => {
    const result = { id, title, outOf: marks, right: 0, partly: 0, wrong: 0, blank: 0 };
    for (const { given, share } of rows.flatMap(({ answers }) => answers[place] ?? []))
      result[share === 1 ? 'right' : share > 0 ? 'partly' : given.trim() ? 'wrong' : 'blank']++;
    return result;
  });
}

export function resultsOf(
  homework: Homework,
  marked: Papers,
  { leftOut = [], classList }: Choices = {},
): Results {
  const problems: FileProblem[] = [
    ...marked.problems.filter(({ path }) => !leftOut.includes(path)),
    ...leftOut.map(
      (path) => ({ path, kind: 'left out', reason: 'You chose not to count it.' }) as const,
    ),
  ];
  const byStudent = new Map<string, Paper[]>();
  for (const paper of marked.papers.filter(({ path }) => !leftOut.includes(path))) {
    const key = studentKey(paper.student);
    byStudent.set(key, [...(byStudent.get(key) ?? []), paper]);
  }
  const students = [...byStudent.values()].map((papers) => rowsOf(papers, problems));
  const attendance =
    classList &&
    attendanceOf(
      classList,
      students.map(([row]) => row?.student ?? ''),
    );
  const unlisted = new Set(attendance?.unlisted.map(studentKey));
  const rows = students
    .flat()
    .map((row) => ({ ...row, isUnlisted: unlisted.has(studentKey(row.student)) }));
  return {
    title: homework.title,
    seed: homework.assignment.seed,
    edition: editionOf(homework),
    outOf: totalMarks(homework),
    rows,
    questions: questionResults(homework, rows.filter(isCounted)),
    problems,
    missing: attendance?.missing,
  };
}

/** What the lecturer should know of a row, or nothing. */
export function noteOf(row: Row): string {
  return [
    !isCounted(row) && `Doubled, with different answers. This file would get ${row.marks}.`,
    row.paths.length > 1 && `Handed in ${row.paths.length} times with these answers.`,
    row.isUnlisted && 'Has no line of its own in the class list.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Such as “28 students marked, with a mean of 7.3 out of 10.” */
export function summaryOf({ rows, outOf }: Results): string {
  const totals = rows.filter(isCounted).map(({ marks }) => marks);
  if (totals.length === 0) return 'No student has a mark.';
  const mean = totals.reduce((sum, marks) => sum + marks, 0) / totals.length;
  const marked = `${counted(totals.length, 'student')} marked, with a mean of ${mean.toFixed(1)} out of ${outOf}.`;
  const doubled = new Set(
    rows.filter((row) => !isCounted(row)).map(({ student }) => studentKey(student)),
  );
  return doubled.size > 0
    ? `${marked} Choose which file counts for ${counted(doubled.size, 'other')}.`
    : marked;
}
