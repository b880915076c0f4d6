import type { ReactNode } from 'react';
import { listed } from '../../core/text/listed.ts';
import { PARTS } from './metrics.ts';
import { limitsSetAside, useChoices } from './params.ts';
import { pinsSetAside } from './pins.ts';
import { findPoint } from './points.ts';

/**
 * Lists the limits and pins that do not apply to this source's figures, but are kept for the
 * others.
 */
export function SetAside({ limitsOnly = false }: { limitsOnly?: boolean }): ReactNode {
  const [choices, set] = useChoices();
  const { figures: source, pins } = choices;
  const limits = limitsSetAside(choices);
  const aside = limitsOnly ? [] : pinsSetAside(source, pins);
  const absent = aside.filter((id) => !findPoint(source, id));
  const waiting = aside.filter((id) => findPoint(source, id));
  if (limits.length + aside.length === 0) return undefined;
  return (
    <p className="tradeoff-note" role="note" aria-label="Set aside">
      {limits.length > 0 &&
        `Not applied, since the ${PARTS[source]} is another kind of FPGA: ${listed(limits)}. `}
      {absent.length > 0 && `Pinned, but with no ${PARTS[source]} figures: ${listed(absent)}. `}
      {limits.length + absent.length > 0 && 'Kept for when you switch back. '}
      {waiting.length > 0 && `Pinned, but with no room among the four: ${listed(waiting)}. `}
      {aside.length > 0 && (
        <button
          type="button"
          onClick={() => set({ pins: pins.filter((id) => !aside.includes(id)) }, 'push')}
        >
          Unpin
        </button>
      )}
    </p>
  );
}
