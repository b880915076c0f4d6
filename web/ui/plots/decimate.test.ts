import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decimate, stretches } from './decimate.ts';
import { partsBeyond, pathOf, thinned, valueScale } from './geometry.ts';
import { nextSpike, sampleScale, strongestNear } from './viewport.ts';

const MILLION = { start: 0, end: 1_000_000 };
const quiet = () => Float64Array.from({ length: MILLION.end }, (_, at) => Math.sin(at));

test.each([0, 1, 499_999, 777_777, 999_999])('a spike at sample %i of a million is kept', (at) => {
  for (const value of [4.6, -4.6, Infinity, -Infinity]) {
    const values = quiet();
    values[at] = value;
    const { points } = decimate({ values, firstSample: 0 }, MILLION, 900);
    expect(points.filter((point) => Math.abs(point.value) > 1)).toEqual([{ sample: at, value }]);
    expect(points.length).toBeLessThan(2000);
  }
});

test('an infinite t is drawn to the edge, and does not flatten the finite spike', () => {
  const values = quiet();
  values[250_000] = Infinity;
  values[750_000] = -50;
  const lane = {
    curves: [{ values, firstSample: 0, tone: 'ink' }],
    test: { threshold: 4.5, corrected: 6.8 },
  };
  const { curves, domain } = thinned(lane, MILLION, 1000);
  const path = pathOf(curves[0].points, sampleScale(MILLION, 0, 1000), valueScale(domain, 0, 112));
  expect(path).toContain('L250,0L');
  expect(path).toContain('L750,91L');
  expect(path).not.toMatch(/NaN|Infinity/);
});

test('any view keeps its extremes, in order, and reports undefined samples', () => {
  const anyValue = fc.oneof(fc.double(), fc.integer({ min: -3, max: 3 }), fc.constant(NaN));
  const small = fc.nat(60);
  fc.assert(
    fc.property(
      fc.array(anyValue, { maxLength: 300, size: 'max' }),
      fc.tuple(small, small, fc.nat(400), small),
      (values, [firstSample, start, span, columns]) => {
        const view = { start, end: start + span };
        const seen = values.filter(
          (_, at) => firstSample + at >= start && firstSample + at < view.end,
        );
        const { points, undefinedAt } = decimate({ values, firstSample }, view, columns);
        const extremes = (all) => {
          const defined = all.filter((value) => !Number.isNaN(value));
          return [Math.min(...defined) + 0, Math.max(...defined) + 0];
        };
        expect(extremes(points.map(({ value }) => value))).toEqual(extremes(seen));
        expect(undefinedAt.length > 0).toBe(seen.some(Number.isNaN));
        points.forEach(({ sample, value }, index) => {
          expect(value).toBe(values[sample - firstSample]);
          expect(sample).toBeGreaterThan(points[index - 1]?.sample ?? start - 1);
        });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('the part of a curve beyond a threshold keeps the lines to each spike and back', () => {
  const points = [0, 1, 9, 2, 3, 4, -Infinity].map((value, sample) => ({ sample, value }));
  const kept = partsBeyond(points, 4.5).map(({ value }) => value);
  expect(kept).toEqual([NaN, 1, 9, 2, NaN, 4, -Infinity]);
});

test('neighbouring marks join, and those out of view are left out', () => {
  expect(stretches([1, 4, 5, 6, 9, 20], { start: 2, end: 20 }, 1)).toEqual([
    { start: 4, end: 7 },
    { start: 9, end: 10 },
  ]);
});

test('the cursor visits the tip of each spike, either sign, and a click finds one nearby', () => {
  const series = { values: [5, 0, 6, 9, 7, NaN, 0, -Infinity, 1], firstSample: 100 };
  expect([100, 101, 102, 103, 107].map((from) => nextSpike(series, 4.5, from, 1))).toEqual([
    103,
    103,
    107,
    107,
    undefined,
  ]);
  expect([108, 107, 103, 100].map((from) => nextSpike(series, 4.5, from, -1))).toEqual([
    107,
    103,
    100,
    undefined,
  ]);
  expect(strongestNear(series, 105, 1)).toBe(104);
  expect(strongestNear(series, 105, 0)).toBe(105);
});
