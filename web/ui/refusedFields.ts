/** Fields whose text is not valid, while the view goes on showing the result of an earlier value. */
import { useEffect, useEffectEvent } from 'react';
import { Store, useStore } from './store.ts';

export interface Refusal {
  label: string;
  /** Opens whatever hides the field, and puts the cursor in it. */
  show: () => void;
  /** Puts back the value that is in use. */
  discard: () => void;
}

const refusals = new Store<readonly Refusal[]>([]);

export function useRefusals(): readonly Refusal[] {
  return useStore(refusals);
}

/** While `isRefused`, the view’s frame says that its result is for an earlier value. */
export function useRefusal(isRefused: boolean, { label, ...actions }: Refusal): void {
  const show = useEffectEvent(actions.show);
  const discard = useEffectEvent(actions.discard);
  useEffect(() => {
    if (!isRefused) return;
    const refusal = { label, show: () => show(), discard: () => discard() };
    refusals.set([...refusals.get(), refusal]);
    return () => refusals.set(refusals.get().filter((other) => other !== refusal));
  }, [isRefused, label]);
}

/** For a field that stays in the page when its menu is closed. */
export function showField(id: string): void {
  const field = document.getElementById(id);
  field?.closest<HTMLElement>('[popover]')?.togglePopover(true);
  field?.closest('details')?.toggleAttribute('open', true);
  field?.focus();
}
