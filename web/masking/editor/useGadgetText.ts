import { currentAddress } from '../../ui/address.ts';
import { readParams, useParams } from '../../ui/params.ts';
import type { Values } from '../../ui/params.ts';
import { PARAMS } from '../params.ts';
import { textOf } from '../../gadgets/presets.ts';
import type { GadgetId } from '../../gadgets/presets.ts';
import { replaceDraft } from './drafts.ts';

export interface GadgetText {
  gadget: GadgetId;
  /** The user's own gadget, even while a preset is open. */
  source: string;
  text: string;
  /** `wholesale` says that nothing of the old text is left, so that it is kept as a draft apart. */
  edit: (text: string, wholesale: boolean) => void;
  open: (gadget: GadgetId, source?: string) => void;
}

function gadgetOf({ gadget, source }: Values<typeof PARAMS>): GadgetId {
  return gadget ?? (source ? 'own' : 'classic-and');
}

/** The text in the editor. Editing a preset makes it a gadget of the user's own. */
export function useGadgetText(): GadgetText {
  const [params, set] = useParams(PARAMS);
  const { source } = params;
  const gadget = gadgetOf(params);
  return {
    gadget,
    source,
    text: textOf({ gadget, source }),
    edit(text, wholesale) {
      // Keys can come faster than renders.
      const { values } = readParams(PARAMS, currentAddress().query);
      const continues = gadgetOf(values) === 'own' && !wholesale;
      if (!continues) replaceDraft(undefined, values.source);
      replaceDraft(continues ? values.source : undefined, text);
      set({ gadget: 'own', source: text }, continues ? 'replace' : 'push');
    },
    open(chosen, text = source) {
      if (text && text !== source) replaceDraft(undefined, source);
      set({ gadget: chosen, source: text }, 'push');
    },
  };
}
