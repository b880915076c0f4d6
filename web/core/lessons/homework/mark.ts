/**
 * Marks a class. Of a student's file only the name and the answers are used: the questions, the
 * seed and the right answers all come from the lecturer's assignment.
 */
import { quoted } from '../../trace-files/messages.ts';
import { naturalOrder } from '../../trace-files/paths.ts';
import type { Answer } from '../judge.ts';
import { givenAnswer } from './answerFile.ts';
import type { AnswerFile } from './answerFile.ts';
import { drawnStep, editionOf, questionsOf } from './assignment.ts';
import type { Homework, QuestionStep } from './assignment.ts';
import type { Submission } from './collect.ts';
import { creditOf } from './credit.ts';
import type { Credit } from './credit.ts';
import { drawFor } from './draw.ts';
import type { Solver } from './solve.ts';
import { studentKey } from './student.ts';
import type { Watch } from './trial.ts';

export interface MarkedAnswer extends Credit {
  /** As this student met it. */
  step: QuestionStep;
  given: string;
  right: Answer;
  marks: number;
}

export interface Paper {
  student: string;
  path: string;
  /** By the student's own clock. */
  saved: string;
  answers: MarkedAnswer[];
  marks: number;
}

export interface FileProblem {
  path: string;
  kind: 'damaged' | 'foreign' | 'doubled' | 'left out' | 'failed';
  reason: string;
}

export interface Papers {
  papers: Paper[];
  problems: FileProblem[];
}

function mismatchOf(
  file: AnswerFile,
  homework: Homework,
  edition: string,
): Omit<FileProblem, 'path'> | undefined {
  const { seed } = homework.assignment;
  const foreign = (what: string): Omit<FileProblem, 'path'> => ({
    kind: 'foreign',
    reason: `${quoted(file.student)} answered ${what}.`,
  });
  if (file.edition !== edition)
    return file.title === homework.title
      ? foreign(
          `another edition of this assignment, whose questions differ: ${file.edition}, not ${edition}`,
        )
      : foreign(`another assignment, ${quoted(file.title)}`);
  if (file.seed !== seed) return foreign(`under the seed ${file.seed}, not ${seed}`);
  const ids = questionsOf(homework).map(({ id }) => id);
  const stray = Object.keys(file.answers).find((id) => !ids.includes(id));
  if (stray === undefined) return undefined;
  return {
    kind: 'damaged',
    reason: `It answers ${quoted(stray)}, which is not one of the questions.`,
  };
}

async function markOne(
  homework: Homework,
  file: AnswerFile,
  path: string,
  solve: Solver,
): Promise<Paper> {
  const { values, seed } = homework.assignment;
  const draw = drawFor(values, seed, file.student);
  const answers: MarkedAnswer[] = [];
  for (const written of questionsOf(homework)) {
    const step = drawnStep(written, draw.values);
    const [given, right] = [
      givenAnswer(file.answers, step.id),
      await solve(step.question.answer, draw),
    ];
    const credit = creditOf(given, right, step.question);
    answers.push({ ...credit, step, given, right, marks: credit.share * step.marks });
  }
  const marks = answers.reduce((sum, answer) => sum + answer.marks, 0);
  return { student: file.student, path, saved: file.saved, answers, marks };
}

/** A paper for every file that can be marked, in the order of the students' names. */
export async function markFiles(
  homework: Homework,
  submissions: readonly Submission[],
  solve: Solver,
  { signal, onProgress }: Watch = {},
): Promise<Papers> {
  const edition = editionOf(homework);
  const { papers, problems }: Papers = { papers: [], problems: [] };
  for (const [place, submission] of submissions.entries()) {
    signal?.throwIfAborted();
    onProgress?.(place, submissions.length);
    const { path, file } = submission;
    const problem = file ? mismatchOf(file, homework, edition) : submission;
    if (problem) problems.push({ path, kind: problem.kind, reason: problem.reason });
    else if (file)
      await markOne(homework, file, path, solve).then(
        (paper) => papers.push(paper),
        (error: unknown) => {
          const reason = `The answers for ${quoted(file.student)} could not be worked out. ${(error as Error).message}`;
          problems.push({ path, kind: 'failed', reason });
        },
      );
  }
  papers.sort(
    (a, b) => byName(studentKey(a.student), studentKey(b.student)) || naturalOrder(a.path, b.path),
  );
  return { papers, problems };
}

const byName = new Intl.Collator('en', { numeric: true }).compare;
