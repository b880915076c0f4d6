// A lesson's sweeps, read with the defaults of the views that they open.
import { expect, test } from 'vitest';
import { writeParams } from '../ui/params.ts';
import { ARCHITECTURE_PARAMS } from '../views/architectures/params.ts';
import { addressOf, nextAddress, findPlace } from '../views/lessons/place.ts';
import { PARAMS as MASKING_PARAMS } from '../views/masking/params.ts';
import { RACE_PARAMS } from '../views/race/raceParams.ts';

test.each([
  ['pipeline.filling', ARCHITECTURE_PARAMS],
  ['narrow-adders.one-operation-a-cycle', ARCHITECTURE_PARAMS],
  ['narrow-adders.a-stored-carry', RACE_PARAMS],
  ['masking.shares', MASKING_PARAMS],
])('%s goes on from its view’s default, which the address leaves out', (name, schema) => {
  const place = findPlace(name);
  const { param } = place.step.sweep;
  const { path, query } = addressOf(place, {});
  const { fallback } = schema[param];
  const stated = { path, query: { ...query, [param]: String(fallback) } };
  const unstated = { path, query: writeParams(schema, query, { [param]: fallback }) };
  expect(unstated.query[param]).toBeUndefined();
  for (const direction of [1, -1])
    expect(nextAddress(place, unstated, direction)).toEqual(nextAddress(place, stated, direction));
});
