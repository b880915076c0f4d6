/** For a view that opens on a deck, and whose main screen is the deck's last scene. */
import { useCallback, useEffect } from 'react';
import { currentAddress, navigate, sharedQuery, useAddress } from '../address.ts';
import type { Query } from '../address.ts';
import { reportDamage } from '../notices.ts';
import { useParams, writeParams } from '../params.ts';
import type { Schema, SetParams, Values } from '../params.ts';

/** A link without a scene opens the first, unless it has one of the main screen's parameters. */
export function sceneIn<Id extends string>(
  query: Query,
  ids: readonly [Id, ...Id[]],
  mainParams: object,
): Id {
  const meansLast = Object.keys(mainParams).some((name) => name in query);
  return ids.find((id) => id === query.scene) ?? ids.at(meansLast ? -1 : 0) ?? ids[0];
}

export function useScene<Id extends string>(sceneOf: (query: Query) => Id): Id {
  const scene = useAddress(({ query }) => sceneOf(query));
  const isDamaged = useAddress(({ query }) => 'scene' in query && query.scene !== sceneOf(query));
  useEffect(() => reportDamage(isDamaged ? ['scene'] : []), [isDamaged]);
  return scene;
}

/** As `useParams`, but every change also states the scene, or moves to the one that it names. */
export function useSceneParams<S extends Schema>(
  scene: string,
  schema: S,
): [Values<S>, SetParams<S>] {
  const [values] = useParams(schema);
  const set = useCallback<SetParams<S>>(
    (changes, mode = 'replace') => {
      const { path, query } = currentAddress();
      const next = 'scene' in changes ? String(changes.scene) : scene;
      // First, so that it leads the link.
      const stated = Object.assign({ scene }, query, { scene: next });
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

/** For a deck's moves. A move to the main screen drops the deck's parameters, which mean other things there. */
export function leadingTo<Params extends { scene: string }>(
  last: Params['scene'],
  kept: readonly string[],
  set: (changes: Partial<Params>, mode?: 'push') => void,
): typeof set {
  return (changes, mode) => {
    if (changes.scene === last) openScene({ scene: last }, kept);
    else set(changes, mode);
  };
}
