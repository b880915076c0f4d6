import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../../ui/download.ts';
import { useDrafts } from './useDrafts.ts';

/** Reports stored drafts that cannot be read, and offers them as a download. */
export function UnreadableDrafts(): ReactNode {
  const entries = Object.entries(useDrafts().unreadable);
  if (entries.length === 0) return null;
  const parts = entries.map(([key, value]) => `${key}\n${value}\n\n`);
  return (
    <div className="masking-summary">
      <p className="problem small">
        Some stored gadgets are damaged, or from a later version. They are left as they are.
      </p>
      <button
        type="button"
        onClick={() => download('stored-gadgets.txt', new Blob(parts, { type: 'text/plain' }))}
      >
        <Download /> Save them
      </button>
    </div>
  );
}
