import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { homeworkStem } from '../../../core/lessons/homework/assignment.ts';
import type { Homework } from '../../../core/lessons/homework/assignment.ts';
import { resultsCsv } from '../../../core/lessons/homework/csv.ts';
import { isCounted, summaryOf } from '../../../core/lessons/homework/results.ts';
import type { Results } from '../../../core/lessons/homework/results.ts';
import { download } from '../../../ui/download.ts';
import { TableHead } from '../../../ui/TableHead.tsx';
import { StudentRow } from './StudentRow.tsx';

function Scrolled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={label}>
      <h2>{label}</h2>
      <div className="marks-table" tabIndex={0}>
        <table>{children}</table>
      </div>
    </section>
  );
}

function Questions({ questions }: Pick<Results, 'questions'>): ReactNode {
  return (
    <Scrolled label="How each question went">
      <TableHead
        titles={[
          'Question',
          'Marks',
          'Right',
          'Partly',
          'Wrong',
          'Blank',
          'Share of the class that was right',
        ]}
      />
      <tbody>
        {questions.map(({ id, title, outOf, right, partly, wrong, blank }, place) => {
          const share = right / (right + partly + wrong + blank || 1);
          return (
            <tr key={id}>
              <th scope="row">
                Q{place + 1}. {title}
              </th>
              {[outOf, right, partly, wrong, blank].map((count, column) => (
                <td key={column}>{count}</td>
              ))}
              <td>
                <progress value={share} aria-hidden /> {Math.round(100 * share)}%
              </td>
            </tr>
          );
        })}
      </tbody>
    </Scrolled>
  );
}

interface ClassResultsProps {
  homework: Homework;
  results: Results;
  leftOut: readonly string[];
  onLeaveOut: (paths: readonly string[]) => void;
}

export function ClassResults({
  homework,
  results,
  leftOut,
  onLeaveOut,
}: ClassResultsProps): ReactNode {
  const { rows, questions, problems, missing = [], outOf } = results;
  const undecidedFirst = rows.toSorted((a, b) => Number(isCounted(a)) - Number(isCounted(b)));
  const saveCsv = (): void =>
    download(
      `marks-${homeworkStem(homework)}.csv`,
      new Blob([resultsCsv(results)], { type: 'text/csv' }),
    );
  return (
    <>
      <p className="buttons marks-summary">
        <strong role="status">{summaryOf(results)}</strong>
        <button type="button" className="primary" disabled={rows.length === 0} onClick={saveCsv}>
          <Download /> Save as CSV
        </button>
      </p>
      {problems.length > 0 && (
        <Scrolled label="Files to look at">
          <TableHead titles={['File', 'Problem']} />
          <tbody>
            {problems.map(({ path, kind, reason }) => (
              <tr key={path}>
                <th scope="row" className="file">
                  <bdi>{path}</bdi>
                </th>
                <td className="reason">
                  <strong>{kind}:</strong> {reason}{' '}
                  {kind === 'left out' && (
                    <button
                      type="button"
                      onClick={() => onLeaveOut(leftOut.filter((other) => other !== path))}
                    >
                      Put it back
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Scrolled>
      )}
      {missing.length > 0 && (
        <section aria-labelledby="missing">
          <h2 id="missing">On the class list, with no file that could be marked</h2>
          <ul className="missing">
            {missing.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      {rows.length > 0 && (
        <>
          <Questions questions={questions} />
          <Scrolled label="Students">
            <TableHead
              titles={[
                'Press a name for the answers',
                `Total of ${outOf}`,
                ...questions.map((_, place) => `Q${place + 1}`),
                'File',
              ]}
            />
            <tbody>
              {undecidedFirst.map((row) => (
                <StudentRow
                  key={row.path}
                  row={row}
                  onChoose={() => onLeaveOut([...leftOut, ...row.rivals])}
                />
              ))}
            </tbody>
          </Scrolled>
        </>
      )}
    </>
  );
}
