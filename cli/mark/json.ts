/** What `mark --json` prints. docs/reference/command.md lists its fields. */
import { isCounted } from '../../web/core/lessons/homework/results.ts';
import type { Results, Row } from '../../web/core/lessons/homework/results.ts';

function studentJson(row: Row): object {
  return {
    student: row.student,
    total: isCounted(row) ? row.marks : null,
    files: row.paths,
    differs_from: row.rivals,
    unlisted: row.isUnlisted,
    saved: row.saved,
    answers: row.answers.map(({ step, given, right, marks }) => ({
      id: step.id,
      given,
      right: right.value,
      provenance: right.provenance,
      marks,
    })),
  };
}

export function resultsJson(results: Results): object {
  const { title, seed, edition, outOf, rows, questions, problems, missing } = results;
  return {
    format: 'chacha-lab-marks',
    version: 1,
    ...{ title, seed, edition },
    out_of: outOf,
    students: rows.map(studentJson),
    questions: questions.map(({ outOf, ...question }) => ({ ...question, out_of: outOf })),
    problems: problems.map(({ path, kind, reason }) => ({ file: path, kind, reason })),
    missing: missing ?? null,
  };
}
