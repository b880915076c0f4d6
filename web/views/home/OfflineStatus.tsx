import { CircleCheck, CloudDownload, CloudOff } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOfflineState } from '../../ui/offline.ts';
import type { OfflineState } from '../../ui/offline.ts';

const SAVED: [LucideIcon, string] = [CircleCheck, 'Saved: works offline'];

const STATUSES: Record<Exclude<OfflineState, 'unbuilt'>, [LucideIcon, string]> = {
  insecure: [CloudOff, 'Offline use needs HTTPS'],
  refused: [CloudOff, 'This browser blocks offline use'],
  saving: [CloudDownload, 'Saving for offline use…'],
  interrupted: [CloudOff, 'Not saved for offline use yet'],
  saved: SAVED,
  outdated: SAVED,
};

/** Says whether the site is saved for offline use. */
export function OfflineStatus(): ReactNode {
  const state = useOfflineState();
  if (state === 'unbuilt') return null;
  const [Icon, text] = STATUSES[state];
  return (
    <p className="offline-status soft small" data-offline={state}>
      <Icon size="1.1em" aria-hidden /> {text}
    </p>
  );
}
