import type { ReactNode } from 'react';
import type { Inspection } from '../../traces/capture.ts';
import { Question } from '../../ui/fields.tsx';
import { reviseSpec } from '../session/draft.ts';

/** A file for each trace may each be a series. The table and the form have the rest. */
const MOST_ANSWERS = 12;

/** What must be settled before the run, with a button for each answer. */
export function OpenQuestion({ inspection }: { inspection: Inspection }): ReactNode {
  const { question, manifest } = inspection;
  if (!question) return null;
  const answers = question.answers.slice(0, MOST_ANSWERS);
  const canReplace = manifest.files.some(({ faulty }) => faulty);
  return (
    <div className="open-question">
      <Question>{question.text}</Question>
      {canReplace && (
        <p className="soft">
          Add a mended file of the same name to replace it, or remove it below. The other files
          stay.
        </p>
      )}
      <div className="button-row">
        {answers.map(({ label, detail, choices }) => (
          <button key={label} type="button" onClick={() => reviseSpec(choices)}>
            <strong>{label}</strong> {detail && <span className="soft">{detail}</span>}
          </button>
        ))}
      </div>
    </div>
  );
}
