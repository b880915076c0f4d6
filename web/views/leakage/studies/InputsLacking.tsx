import type { ReactNode } from 'react';
import { SAMPLE_SETS } from '../../../core/power/sampleSets.ts';
import { once } from '../../../ui/doubleClick.ts';
import { studySample } from '../session/samples.ts';
import type { StudyDraft, StudyKind } from './store.ts';

export const LACKING_HEADINGS: Record<StudyKind, string> = {
  leaks: 'Which value leaks? To find out, we need each trace’s inputs, which these files lack.',
  key: 'What is the key? To find out, we need each trace’s inputs, which these files lack.',
};

const SAMPLE = SAMPLE_SETS.find(({ companion }) => companion.holds === 'inputs');

export const lacksInputs = ({ isReading, inspection, choice }: StudyDraft): boolean =>
  !isReading && inspection?.offers.length === 0 && !inspection.inputs && !choice.files;

/** The two ways on from files that hold only traces and their classes. */
export function InputsLacking({ draft }: { draft: StudyDraft }): ReactNode {
  return (
    <div className="drop-zone inputs-wanted">
      <h2>Drop each trace’s inputs here, or try a sample that has them</h2>
      <p>
        Inputs are what the device was given for each trace, such as its plaintext or its nonce.
        Labels are not enough, because they say only whether that was fixed or random.
      </p>
      {SAMPLE && (
        <button
          type="button"
          className="primary"
          onClick={once(() => studySample(SAMPLE, draft.kind))}
        >
          Try the sample “{SAMPLE.name}”
        </button>
      )}
      <p className="soft small">
        Your own can be a NumPy array with a row for each trace, lines of hex, CSV or raw bytes.
      </p>
    </div>
  );
}
