import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandOf, pairCount, placeOf } from '../../../core/statistics/pairs.ts';
import { cellsOf, heightOf, mapOf, strongestIn } from './cells.ts';

test('one leaking pair shows in its own cell, however few cells there are', () => {
  const choices = fc.tuple(
    fc.integer({ min: 1, max: 399 }),
    fc.nat(),
    fc.nat(),
    fc.integer({ min: 1, max: 50 }),
  );
  fc.assert(
    fc.property(choices, ([maxLag, one, other, most]) => {
      const band = bandOf(400, maxLag);
      const lag = 1 + (other % maxLag);
      const first = one % (400 - lag);
      const t = new Float32Array(pairCount(band)).fill(1);
      t[placeOf(band, first, first + lag)] = -9;
      const map = mapOf({ firstSample: 70, sampleCount: 400, tested: {} }, { t, maxLag });
      const pair = [70 + first, 70 + first + lag];
      const { sizes, steps, columns } = cellsOf(map, map.extent, [most, most]);
      const row = Math.floor((heightOf(map, pair) - map.extent.up.start) / steps[1]);
      expect(sizes.indexOf(9)).toBe(row * columns + Math.floor(first / steps[0]));
      expect(strongestIn(map, map.extent)).toEqual(pair);
    }),
    { seed: 21 },
  );
});
