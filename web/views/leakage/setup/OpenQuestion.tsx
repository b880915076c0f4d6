import type { ReactNode } from 'react';
import { baseName } from '../../../core/trace-files/paths.ts';
import { Question } from '../../../ui/fields.tsx';
import { once } from '../../../ui/doubleClick.ts';
import { replaceable } from '../session/addedFiles.ts';
import { reviseSpec } from '../session/draft.ts';
import type { Draft } from '../session/store.ts';

/** With a file for each trace there can be thousands of answers. The table and the form offer the rest. */
const MOST_ANSWERS = 12;

/** What must be settled before the run, with a button for each answer. */
export function OpenQuestion({ draft: { inspection } }: { draft: Draft }): ReactNode {
  if (!inspection?.question) return null;
  const { question, manifest, spec } = inspection;
  const answers = question.answers.slice(0, MOST_ANSWERS);
  const faulty = manifest.files.find((file) => file.faulty)?.path;
  return (
    <div className="open-question">
      <Question>{question.text}</Question>
      {faulty !== undefined && (
        <p className="soft">
          {manifest.files.length === 1
            ? 'Whatever you add takes its place, and the settings stay.'
            : `Add a repaired ${baseName(replaceable(spec.files, faulty))} to replace it, or remove the file below. The other files stay.`}
        </p>
      )}
      <div className="button-row">
        {answers.map(({ label, detail, choices }) => (
          <button key={label} type="button" onClick={once(() => reviseSpec(choices))}>
            <strong>{label}</strong> {detail && <span className="soft">{detail}</span>}
          </button>
        ))}
      </div>
    </div>
  );
}
