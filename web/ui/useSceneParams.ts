/** The parameters of a view whose bare route opens an introduction. */
import { useCallback, useMemo } from 'react';
import { currentAddress, navigate, useAddress } from './address.ts';
import type { Query } from './address.ts';
import { useParams, writeParams } from './params.ts';
import type { Param, Schema, SetParams, Values } from './params.ts';

type SceneSchema = Schema & { scene: Param<string> };

/** Whether a link names none of these parameters. */
export function isBare(names: readonly string[], query: Query): boolean {
  return names.every((name) => !(name in query));
}

/**
 * As `useParams`, except that a link with none of the schema's parameters opens the scene `first`.
 * Any other link that names no scene opens the schema's default one. A change writes the scene.
 */
export function useSceneParams<S extends SceneSchema>(
  schema: S,
  first: Values<S>['scene'],
): [Values<S>, SetParams<S>] {
  const [given] = useParams(schema);
  const bare = useAddress(({ query }) => isBare(Object.keys(schema), query));
  const values = useMemo(() => (bare ? { ...given, scene: first } : given), [bare, given, first]);
  const set = useCallback<SetParams<S>>(
    (changes, mode = 'replace') => {
      const { path, query } = currentAddress();
      const named = schema.scene.parse(query.scene ?? '') ?? schema.scene.fallback;
      const scene = changes.scene ?? (isBare(Object.keys(schema), query) ? first : named);
      navigate({ path, query: { ...writeParams(schema, query, changes), scene } }, mode);
    },
    [schema, first],
  );
  return [values, set];
}
