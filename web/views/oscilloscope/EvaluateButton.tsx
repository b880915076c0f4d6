import { Microscope, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { useDisplay } from '../../ui/display.ts';
import { cancelSaving, evaluate, useSaving } from './saving.ts';

const LABEL = 'Evaluate these traces';

/** Opens the campaign in the leakage view. The traces are made again for it, which may take a while. */
export function EvaluateButton({ acquisition }: { acquisition: Acquisition }): ReactNode {
  const { presenting } = useDisplay();
  const { saving, isForEvaluation } = useSaving();
  const description = acquisition.assessment?.description;
  if (saving && isForEvaluation) {
    return (
      <button type="button" aria-label="Cancel the evaluation" onClick={cancelSaving}>
        <X /> {Math.floor((100 * saving.done) / saving.count)}%
      </button>
    );
  }
  return (
    <button
      type="button"
      className={presenting ? 'icon' : ''}
      aria-label={LABEL}
      title={`${LABEL} in the Leakage view`}
      disabled={!description || saving !== undefined}
      onClick={() => description && evaluate(acquisition, description)}
    >
      <Microscope /> {!presenting && 'Evaluate'}
    </button>
  );
}
