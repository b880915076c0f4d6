/** What was typed in the Inputs form. It outlasts the drawer and the view, so that nothing is lost. */
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { currentAddress, navigate, sharedQuery, useAddress } from '../../ui/address.ts';
import type { Address, Query } from '../../ui/address.ts';
import { Store, useStore } from '../../ui/store.ts';
import { inputsCipher, STIMULUS_PARAMS } from './stimulusParams.ts';
import type { Inputs } from './stimulusParams.ts';
import { useRefusal } from '../../ui/refusedFields.ts';

export interface Draft {
  inputs: Inputs;
  /** The name of the cipher that it was typed for. */
  cipher: string;
  /** The message in each of its forms. */
  messages: Record<Inputs['form'], string>;
  /** Where it was typed. An address with other inputs, such as one reached by Back, replaces it. */
  address: Address;
  /** The label of its first field that is not valid. */
  refused?: string | undefined;
  /** The user has asked to see the invalid field, and the form has yet to focus it. */
  isWanted?: boolean;
}

export const inputsDraft = new Store<Draft | undefined>(undefined);
let hasDrawer = false;

function stimulusOf(query: Query): string {
  return JSON.stringify(query, STIMULUS_PARAMS);
}

export function useDraft({ name }: Cipher): Draft | undefined {
  const draft = useStore(inputsDraft);
  const applies = useAddress(
    ({ query }) => draft?.cipher === name && stimulusOf(draft.address.query) === stimulusOf(query),
  );
  return applies ? draft : undefined;
}

function showDraft(): void {
  const kept = inputsDraft.get();
  if (!kept) return;
  inputsDraft.set({ ...kept, isWanted: true });
  if (hasDrawer) return;
  const { path, query } = kept.address;
  const own = Object.entries(query).filter(([name]) => !(name in sharedQuery(query)));
  navigate({ path, query: { ...Object.fromEntries(own), ...sharedQuery(currentAddress().query) } });
}

/** For every view that uses the inputs, whether or not it has their form. */
export function useDraftRefusal(cipher = inputsCipher()): void {
  const label = useDraft(cipher)?.refused;
  useRefusal(label !== undefined, {
    label: label ?? '',
    show: showDraft,
    discard: () => inputsDraft.set(undefined),
  });
}

/** Whether the form's drawer is open, in a view that `offers` it. */
export function useInputsDrawer(offers: boolean): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(false);
  const isWanted = useSyncExternalStore(inputsDraft.subscribe, () => inputsDraft.get()?.isWanted);
  if (offers && isWanted && !open) setOpen(true);
  useEffect(() => {
    hasDrawer = offers;
    return () => void (hasDrawer = false);
  }, [offers]);
  return [open, setOpen];
}
