import { useLayoutEffect } from 'react';
import { currentAddress } from '../../../ui/address.ts';
import { readParams, useParams } from '../../../ui/params.ts';
import type { Values } from '../../../ui/params.ts';
import { PARAMS } from '../params.ts';
import { textOf } from '../../../core/gadgets/presets.ts';
import { edited } from './editing.ts';
import type { Opened } from './editing.ts';
import { storePendingText, withPendingText } from './pendingText.ts';
import { browserDrafts } from './useDrafts.ts';

export interface GadgetText {
  opened: Opened;
  text: string;
  edit: (text: string, isReplacement: boolean) => void;
  open: (changes: Partial<Opened>, mode: 'push' | 'replace') => void;
}

function openedBy({ gadget, source, draft }: Values<typeof PARAMS>): Opened {
  return { gadget: gadget ?? (source ? 'own' : 'classic-and'), source, draft };
}

/** Reads the address directly, because key presses can come faster than renders. */
function openedNow(): Opened {
  return openedBy(readParams(PARAMS, currentAddress().query).values);
}

/** The text in the editor. Editing a preset makes it a gadget of the user's own. */
export function useGadgetText(): GadgetText {
  const [params, set] = useParams(PARAMS);
  const opened = openedBy(params);
  useLayoutEffect(() => {
    const now = openedNow();
    const source = withPendingText(now);
    if (source !== now.source) set({ source });
  }, [params, set]);
  return {
    opened,
    text: textOf(opened),
    edit(text, isReplacement) {
      const before = openedNow();
      const after = edited(browserDrafts(), before, text, isReplacement);
      set(after, after.draft === before.draft ? 'replace' : 'push');
      storePendingText(after);
    },
    open: set,
  };
}
