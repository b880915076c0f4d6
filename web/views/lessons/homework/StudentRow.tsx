import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { titled } from '../../../core/lessons/homework/assignment.ts';
import type { MarkedAnswer } from '../../../core/lessons/homework/mark.ts';
import { isCounted, noteOf } from '../../../core/lessons/homework/results.ts';
import type { Row } from '../../../core/lessons/homework/results.ts';
import { answerText } from '../../../core/lessons/judge.ts';
import { Prose } from '../Prose.tsx';
import { dateText } from './facts.ts';

function Answers({ answers }: { answers: readonly MarkedAnswer[] }): ReactNode {
  return (
    <table aria-label="Answers" className="given-answers">
      <thead>
        <tr>
          {['The question, as this student met it', 'Given', 'Right', 'Marks'].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {answers.map(({ step, given, right, marks, problem }, place) => (
          <tr key={step.id}>
            <td>
              Q{place + 1}. <Prose>{step.question.ask}</Prose>
            </td>
            <td>
              {given ? (
                <bdi className="mono">{titled(given)}</bdi>
              ) : (
                <span className="soft">No answer</span>
              )}
              {problem && <p className="problem">Not readable. {problem}</p>}
            </td>
            <td>
              <span className="mono">{titled(answerText(right))}</span>{' '}
              <span className="provenance">{right.provenance}</span>
            </td>
            <td>
              {marks} of {step.marks}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `onChoose` counts this file in place of the student's others. */
export function StudentRow({ row, onChoose }: { row: Row; onChoose: () => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { student, marks, answers, path, saved } = row;
  const note = noteOf(row);
  return (
    <>
      <tr>
        <th scope="row">
          <button
            type="button"
            className="quiet"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <ChevronDown /> : <ChevronRight />} <bdi>{student}</bdi>
          </button>
        </th>
        <td>
          {isCounted(row) ? (
            <strong>{marks}</strong>
          ) : (
            <button type="button" onClick={onChoose}>
              Count this file
            </button>
          )}
        </td>
        {answers.map(({ step, given, share, marks: earned }) => (
          <td key={step.id} data-lost={share < 1 || undefined}>
            {given ? earned : <span title="No answer">–</span>}
          </td>
        ))}
        <td className="file">
          <bdi className="soft small">{path}</bdi>
          {note && (
            <p className="problem">
              {note} {!isCounted(row) && `It says that it was saved on ${dateText(saved)}.`}
            </p>
          )}
        </td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={answers.length + 3}>
            <Answers answers={answers} />
          </td>
        </tr>
      )}
    </>
  );
}
