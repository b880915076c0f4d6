import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, typedNames } from '../../ui/address.ts';
import { useOfflineState } from '../../ui/offline.ts';

function openInNewTab(): void {
  // Only a tab with an opener gets a copy of the inputs that this one holds.
  const holdsInputs = typedNames(currentAddress()).length > 0;
  window.open(location.href, '_blank', holdsInputs ? '' : 'noopener');
}

/** Nothing reloads by itself: a tab may hold hours of results. */
export function UpdateOffer(): ReactNode {
  const [declined, setDeclined] = useState(false);
  if (useOfflineState() !== 'outdated' || declined) return null;
  return (
    <aside className="notice update-offer" aria-label="Update">
      <p role="status">
        A new version is ready. Reloading keeps your place and your results, but stops any test or
        recording.
      </p>
      <button type="button" onClick={openInNewTab}>
        Open in a new tab
      </button>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
      <button
        type="button"
        className="icon quiet"
        aria-label="Not now"
        onClick={() => setDeclined(true)}
      >
        <X />
      </button>
    </aside>
  );
}
