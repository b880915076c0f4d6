/** The top bar's link names no settings, so by itself it would not lead back to a recording. */
import { useEffect, useLayoutEffect, useState } from 'react';
import { currentAddress, displayQuery, navigate, useAddress } from '../../ui/address.ts';
import type { Query } from '../../ui/address.ts';
import { PARAMS } from './introduction/deck.ts';
import { SETTING_PARAMS, SHOWN_PARAMS } from './params.ts';
import { isSaving } from './saving.ts';
import { hasBackgroundRecording } from '../../hardware/acquisitions/useAcquisitions.ts';

let last: Query = {};

const isOwn = (name: string): boolean =>
  name === 'scene' || [PARAMS, SETTING_PARAMS, SHOWN_PARAMS].some((schema) => name in schema);

function only(query: Query, isKept: (name: string) => boolean): Query {
  return Object.fromEntries(Object.entries(query).filter(([name]) => isKept(name)));
}

/** Undefined for a link that says what to show. */
function resumed(query: Query): Query | undefined {
  if (query.lesson || Object.keys(query).some(isOwn) || !Object.keys(last).some(isOwn)) return;
  if (hasBackgroundRecording() || isSaving()) {
    // The key and message are restored too, since different ones would restart the recording.
    const display = displayQuery(last);
    return {
      ...only(last, (name) => name !== 'lesson' && !(name in display)),
      ...displayQuery(query),
    };
  }
  // A lecture starts with its first scene, whatever was shown before.
  return query.present ? undefined : { ...only(last, isOwn), ...query };
}

/** Returns to where the user left the view. False until the address is the one to show. */
export function useLastAddress(): boolean {
  const address = useAddress((current) => current);
  const [arrival] = useState(() => ({ address, query: resumed(address.query) }));

  useLayoutEffect(() => {
    const { path } = currentAddress();
    if (arrival.query) navigate({ path, query: arrival.query }, 'replace');
  }, [arrival]);

  useEffect(() => {
    if (address.path === arrival.address.path) last = address.query;
  }, [address, arrival]);

  return !arrival.query || address !== arrival.address;
}
