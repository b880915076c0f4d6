import { memo } from 'react';
import type { ReactNode } from 'react';
import { listed } from '../core/text/listed.ts';
import { useRefusals } from './refusedFields.ts';

/** Placed below the stage, so that showing or hiding it does not move the field being typed in. */
export const RefusalNotice = memo(function RefusalNotice(): ReactNode {
  const refusals = useRefusals();
  const [first] = refusals;
  if (!first) return null;
  const labels = listed(refusals.map(({ label }) => `“${label}”`));
  return (
    <div className="refusal" role="note" aria-label="Out of date">
      <p>
        <strong>What is shown is for the earlier inputs.</strong> The entry in {labels} is not
        valid.
      </p>
      <button type="button" onClick={first.show}>
        Correct it
      </button>
      <button type="button" onClick={() => refusals.forEach(({ discard }) => discard())}>
        Discard it
      </button>
    </div>
  );
});
