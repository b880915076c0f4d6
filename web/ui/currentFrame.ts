/** The frame on screen, for whatever passes it on: a copied link, or a lesson's step. */
import { useEffect } from 'react';
import { currentAddress } from './address.ts';
import type { Address } from './address.ts';
import { Store } from './store.ts';

/** For a view whose own address means nothing in another browser. */
export interface SharedLink {
  /** It may throw, to say why there is no link. */
  address: () => Address;
  /** What the link contains. */
  note: string;
}

export interface Frame {
  address: Address;
  /** What it shows that no link can carry, such as “your own traces”. */
  localNeed?: string | undefined;
}

const shown: { link?: SharedLink | undefined; localNeed?: string | undefined } = {};

export function useSharedLink(link: SharedLink | undefined): void {
  useEffect(() => {
    shown.link = link;
    return () => void (shown.link = undefined);
  }, [link]);
}

export function useLocalNeed(localNeed: string | undefined): void {
  useEffect(() => {
    shown.localNeed = localNeed;
    return () => void (shown.localNeed = undefined);
  }, [localNeed]);
}

/** It throws if the view has no link to give. */
export function currentFrame(): Frame {
  return { address: (shown.link?.address ?? currentAddress)(), localNeed: shown.localNeed };
}

/** While it is set, the page asks which lesson this frame goes into. */
export const frameToAdd = new Store<(Frame & { heading: string }) | undefined>(undefined);

/** Set by the lessons. It turns the `lesson` of an address into one that another browser can open. */
export const portablePlace = new Store((place: string) => place);

export function withPortableLesson({ path, query }: Address): Address {
  const { lesson, ...rest } = query;
  // Last, so that a link that is cut short is noticed.
  return { path, query: lesson ? { ...rest, lesson: portablePlace.get()(lesson) } : query };
}
