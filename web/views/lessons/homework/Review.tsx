import { Download } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { answerFileName, answerFileText } from '../../../core/lessons/homework/answerFile.ts';
import { drawnStep, questionsOf } from '../../../core/lessons/homework/assignment.ts';
import { asksForKey } from '../../../core/lessons/homework/credit.ts';
import { PRACTICE_SEED } from '../../../core/lessons/homework/seed.ts';
import { counted } from '../../../core/text/numbers.ts';
import { download } from '../../../ui/download.ts';
import { useRecord } from '../library/records.ts';
import { Prose } from '../Prose.tsx';
import { AnswerField } from './AnswerField.tsx';
import { goTo, goToStep } from './go.ts';
import { Failure, Page } from './Page.tsx';
import { drawOf } from './provider.ts';
import { answeredCount, areSameAnswers, isWorkStored, removeWork, sheets } from './storage.ts';
import type { Work } from './storage.ts';
import { TraceButtons } from './TraceButtons.tsx';
import { useTask } from './useTask.ts';

const NOT_KEPT =
  'This browser will not store your answers, so they last only until the page is closed. Save your file, and open it to go on.';

/** All of a student's answers, and the file that hands them in. */
export function Review({ work }: { work: Work }): ReactNode {
  const { student, homework } = work;
  const { seed, traces } = homework.assignment;
  const { answers = {}, saved } = useRecord(sheets, work.id)?.value ?? {};
  const questions = useMemo(() => questionsOf(homework), [homework]);
  const { run, failure } = useTask();
  const { values } = drawOf(work);
  const isSaved = saved !== undefined && areSameAnswers(answers, saved);
  const fileName = answerFileName(homework, student);

  function save(): void {
    const text = answerFileText(homework, student, answers, new Date());
    download(fileName, new Blob([text], { type: 'application/json' }));
    sheets.put(work.id, { answers, saved: answers });
  }

  function remove(): void {
    const risk = isSaved
      ? 'Your saved file will still open.'
      : 'You have not saved them in a file.';
    if (!confirm(`Remove the answers of ${student} from this browser? ${risk}`)) return;
    goTo('/homework', {}, 'replace');
    removeWork(work);
  }

  function status(): string {
    if (isSaved) return `Saved as ${fileName}. Hand that file in, as your lecturer asked.`;
    if (saved)
      return 'You have changed an answer since you saved. Save again, and hand in the new file.';
    return 'Nothing is handed in until you save this file and send it to your lecturer.';
  }

  return (
    <Page tab="/homework" heading="Check your answers, and save them">
      <section className="homework-card" aria-label="Your file">
        <h2>{homework.title}</h2>
        <p>
          For{' '}
          <strong>
            <bdi>{student}</bdi>
          </strong>
          , under the seed <code className="seed">{seed}</code>. You have answered{' '}
          {answeredCount(work, answers)} of {counted(questions.length, 'question')}.{' '}
          {seed === PRACTICE_SEED && (
            <strong>
              This is practice, and does not count for a class. To see how you did, save the file
              and open it under “Mark homework”, with the seed “practice”.
            </strong>
          )}
        </p>
        <p className="buttons">
          <button type="button" className="primary" onClick={save}>
            <Download /> Save my answer file
          </button>
          <span role="status">{status()}</span>
        </p>
        <Failure>{isWorkStored(work.id) ? failure : NOT_KEPT}</Failure>
      </section>
      <ol className="review">
        {questions.map((step, place) => (
          <li key={step.id}>
            <div>
              <h2>
                {place + 1}. {step.title}{' '}
                <span className="soft small">{counted(step.marks, 'mark')}</span>
              </h2>
              <p>
                <Prose>{drawnStep(step, values).question.ask}</Prose>
              </p>
              {traces && asksForKey(step.question) && (
                <TraceButtons {...{ work, traces }} step={step.id} />
              )}
            </div>
            <AnswerField work={work} step={step} label={`Answer ${place + 1}`} />
            <button
              type="button"
              aria-label={`Show the view of question ${place + 1}`}
              onClick={() => run(() => goToStep(work, step.id))}
            >
              Show the view
            </button>
          </li>
        ))}
      </ol>
      <p className="lessons-foot soft small">
        <span>
          On a shared computer, save your file and then remove your answers, so that the next person
          cannot read them.
        </span>
        <button type="button" onClick={() => run(() => goToStep(work))}>
          Go to the first step
        </button>
        <button type="button" onClick={remove}>
          Remove from this browser
        </button>
      </p>
    </Page>
  );
}
