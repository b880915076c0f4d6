/** The slow, obvious statistics, and comparison up to rounding. */
import { expect } from 'vitest';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function centred(values, power) {
  const centre = mean(values);
  return values.map((value) => (value - centre) ** power);
}

function preprocessed(values, order) {
  if (order === 1) return values;
  const scale = order === 3 ? mean(centred(values, 2)) ** 1.5 : 1;
  return centred(values, order).map((value) => value / scale);
}

/** t at each sample, for each of the three orders. */
export function twoPassT(traces, classes) {
  const sets = [0, 1].map((wanted) => traces.filter((_, index) => classes[index] === wanted));
  return [1, 2, 3].map((order) =>
    traces[0].map((_, sample) => {
      const [fixed, random] = sets.map((set) =>
        preprocessed(
          set.map((trace) => trace[sample]),
          order,
        ),
      );
      const error = (values) => mean(centred(values, 2)) / (values.length - (order === 1 ? 1 : 0));
      return (mean(fixed) - mean(random)) / Math.sqrt(error(fixed) + error(random));
    }),
  );
}

export function expectAlike(found, expected, path = '') {
  if (Number.isFinite(expected) && Number.isFinite(found)) {
    if (Math.abs(found - expected) > 1e-9 * Math.max(1, Math.abs(expected)))
      expect(found, path).toBe(expected);
  } else if (expected instanceof Object) {
    expect(Object.keys(found), path).toEqual(Object.keys(expected));
    for (const key of Object.keys(expected))
      expectAlike(found[key], expected[key], `${path}/${key}`);
  } else {
    expect(found, path).toBe(expected);
  }
}

export const alternating = (traces) => traces.map((_, index) => index % 2);
export const curvesOf = ({ orders }) => orders.map(({ t }) => t);
