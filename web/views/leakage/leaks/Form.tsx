import type { ReactNode } from 'react';
import { runInWorker } from '../../../core/runner/browser.ts';
import { bytesText, wordText } from '../../../core/statistics/by-value/captions.ts';
import { sampleRateOf } from '../../../core/statistics/selection.ts';
import { hasClasses } from '../../../core/trace-files/capture.ts';
import { Question } from '../../../ui/fields.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { editStudyDraft } from '../studies/draft.ts';
import { byteRangeText, parseByteRange } from '../studies/InputChoices.tsx';
import { startStudy } from '../studies/running.ts';
import type { StudyDraft } from '../studies/store.ts';
import { StudyForm } from '../studies/StudyForm.tsx';
import { BytePicker } from './BytePicker.tsx';
import type { LeaksOptions } from './definition.ts';
import { FIRST_FORM, readForm, usualBytes } from './choices.ts';
import type { Asked, LeaksForm } from './choices.ts';
import { OperandChoices, TestChoices } from './TestChoices.tsx';
import { WordPicker } from './WordPicker.tsx';

const SUBJECTS = [
  ['inputs', 'Bytes of the inputs'],
  ['word', 'A word inside ChaCha20'],
] as const;

function start(draft: StudyDraft<LeaksForm>, { question, plan, key }: Asked): void {
  const { capture, settings } = draft.setup;
  const sampleRate = sampleRateOf(capture, settings);
  const options: LeaksOptions = {
    question,
    sampleRate,
    key: draft.form?.recordsKey ? key : undefined,
  };
  const statistic = { kind: 'byValue', plan, hasClasses: hasClasses(capture) } as const;
  startStudy(draft, options, async ({ source, signal, onProgress }) => {
    return (await runInWorker('capture', { source, statistic, onProgress }, signal)).result;
  });
}

/** Chooses the values whose leakage is tested. */
export function Form({ draft }: { draft: StudyDraft<LeaksForm> }): ReactNode {
  const { form = FIRST_FORM, inspection, setup, isReading } = draft;
  const { inputs, preview: [first] = [] } = inspection ?? {};
  const edit = (changes: Partial<LeaksForm>): void =>
    editStudyDraft({ form: { ...form, ...changes } });
  const { value: asked, problem } = inputs ? readForm(form, inputs, setup) : {};
  const isWord = form.subject === 'word';
  const bytes =
    inputs &&
    (form.bytes.trim() === '' ? usualBytes(form, inputs) : parseByteRange(form.bytes.trim()));

  function heading(): string {
    if (!inputs)
      return `Which value leaks? ${isReading ? 'Looking for each trace’s inputs…' : 'To find out, we need each trace’s inputs.'}`;
    if (isWord)
      return `Press a step to test its word. Chosen: ${wordText(form).replace('T', 't')}.`;
    return `Which value leaks? ${bytes ? `Test ${bytesText(bytes)} of the inputs.` : 'Choose some bytes.'}`;
  }

  return (
    <StudyForm
      draft={draft}
      heading={heading()}
      runLabel="Run the test"
      onRun={asked && (() => start(draft, asked))}
      choices={
        inputs && (
          <>
            {isWord && <OperandChoices {...{ form, inputs, edit }} />}
            <TestChoices {...{ form, inputs, edit }} />
            {hasClasses(setup.capture) && (
              <p className="soft small">
                Only the random class is used, since the fixed one differs from it in every value.
              </p>
            )}
          </>
        )
      }
    >
      {inputs && first ? (
        <>
          <div className="plot-choices">
            <Segmented
              label="Subject"
              value={form.subject}
              options={SUBJECTS}
              onChange={(subject) => edit({ subject, bytes: '' })}
            />
          </div>
          <Question>{problem}</Question>
          {isWord ? (
            <WordPicker {...{ form, edit }} />
          ) : (
            <BytePicker
              {...{ inputs, first }}
              chosen={bytes}
              onChoose={(chosen) => edit({ bytes: byteRangeText(chosen) })}
            />
          )}
        </>
      ) : (
        !isReading && (
          <div className="drop-zone inputs-wanted">
            <h2>Drop each trace’s inputs here, or choose them in the form</h2>
            <p>
              Inputs are what the device was given for each trace, such as its plaintext or its
              nonce. The traces are grouped by a value that follows from them. Where the groups’
              mean power differs, that value leaks.
            </p>
            <p className="soft small">
              A NumPy array with a row for each trace, lines of hex, CSV, raw bytes, or a field of
              the trace files.
            </p>
          </div>
        )
      )}
    </StudyForm>
  );
}
