/** For a view that opens on a deck, and whose main screen is the deck's last scene. */
import { useCallback, useEffect } from 'react';
import { currentAddress, navigate, sharedQuery, useAddress } from '../address.ts';
import type { Query } from '../address.ts';
import { reportDamage } from '../notices.ts';
import { useParams, writeParams } from '../params.ts';
import type { Schema, SetParams, Values } from '../params.ts';

/** A link without a scene opens the first, unless `meansLast` knows it for a link to the main screen. */
export function useScene<Id extends string>(
  ids: readonly [Id, ...Id[]],
  meansLast: (query: Query) => boolean,
): Id {
  const stated = useAddress(({ query }) => query.scene);
  const implied = useAddress(({ query }) => ids.at(meansLast(query) ? -1 : 0));
  const known = ids.find((id) => id === stated);
  useEffect(() => reportDamage(stated === undefined || known ? [] : ['scene']), [stated, known]);
  return known ?? implied ?? ids[0];
}

/** As `useParams`, but every change also states the scene, which other parameters might else imply. */
export function useSceneParams<S extends Schema>(
  scene: string,
  schema: S,
): [Values<S>, SetParams<S>] {
  const [values] = useParams(schema);
  const set = useCallback<SetParams<S>>(
    (changes, mode = 'replace') => {
      const { path, query } = currentAddress();
      const stated = Object.assign({ scene }, query, { scene });
      navigate({ path, query: writeParams(schema, stated, changes) }, mode);
    },
    [scene, schema],
  );
  return [values, set];
}

/** Keeps only the user's inputs, and the parameters named in `kept`. */
export function openScene(frame: Query, kept: readonly string[] = []): void {
  const { path, query } = currentAddress();
  const carried = Object.entries(query).filter(([name]) => kept.includes(name));
  navigate({ path, query: { ...frame, ...Object.fromEntries(carried), ...sharedQuery(query) } });
}
