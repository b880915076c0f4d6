/** Keeps the address and the results on screen in step. A user's own files have no link. */
import { useEffect, useLayoutEffect, useRef } from 'react';
import { currentAddress } from '../../ui/address.ts';
import { readParams, useParams } from '../../ui/params.ts';
import { NO_PLACES, RESULT_PARAMS, SAMPLES_PARAMS } from './params.ts';
import { startSample } from './session/samples.ts';
import { currentSession, updateSession, useSession } from './session/store.ts';
import type { Run } from './session/store.ts';

interface Link {
  try: string[];
  all: boolean;
}

function linkTo(runs: readonly Run[]): Link {
  const shown = runs.filter(({ hidden }) => !hidden);
  const sets = shown.flatMap(({ sampleSet }) => sampleSet ?? []);
  return { try: sets, all: sets.length > 0 && sets.length < shown.length };
}

const keyOf = (link: Link): string => `${link.try.join()} ${link.all}`;

export function setHidden(hidden: boolean): void {
  updateSession({ runs: currentSession().runs.map((run) => ({ ...run, hidden })) });
}

/** A link that names sample sets shows those alone and in its order, unless it asks for `all`. */
function follow({ try: named, all }: Link): void {
  for (const link of named) startSample(link, { isAutomatic: true });
  if (all || named.length === 0) {
    setHidden(false);
    return;
  }
  const place = ({ sampleSet = '' }: Run): number => named.indexOf(sampleSet);
  const runs = currentSession().runs.map((run) => ({ ...run, hidden: place(run) < 0 }));
  updateSession({ runs: runs.sort((a, b) => place(a) - place(b)) });
}

export function useLinkedResults(): void {
  const { runs, added, restored } = useSession();
  const [link, setLink] = useParams(SAMPLES_PARAMS);
  const [, setResult] = useParams(RESULT_PARAMS);
  const [linked, shown] = [keyOf(link), keyOf(linkTo(runs))];
  const followed = useRef<string>(undefined);
  const seen = useRef(added);

  // If the address has changed, the results follow it. Otherwise it follows them.
  useLayoutEffect(() => {
    if (!restored) return;
    const wanted = readParams(SAMPLES_PARAMS, currentAddress().query).values;
    if (keyOf(wanted) !== followed.current) follow(wanted);
    const actual = linkTo(currentSession().runs);
    followed.current = keyOf(actual);
    if (keyOf(actual) !== keyOf(wanted)) setLink(actual);
  }, [restored, linked, shown, setLink]);

  useEffect(() => {
    // A run that the user starts is shown whole, whatever was chosen in those before it.
    if (added !== seen.current) setResult({ plot: 'auto', result: 0, order: 0, ...NO_PLACES });
    seen.current = added;
  }, [added, setResult]);
}
