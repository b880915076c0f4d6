import { expect, test } from 'vitest';
import { fitRouting } from './delayModel.ts';

const PATHS = [
  [3, 12, 1.2],
  [9, 10, 7],
  [40, 41, 30],
];
const observed = (wireNs, doublingNs) =>
  PATHS.map(([wires, doublings, cellsNs]) => ({
    wires,
    doublings,
    cellsNs,
    measuredNs: cellsNs + wires * wireNs + doublings * doublingNs,
  }));

test('the fit recovers the delays that made the measurements', () => {
  expect(fitRouting(observed(0.7, 0.3))).toEqual({
    wireNs: expect.closeTo(0.7, 9),
    doublingNs: expect.closeTo(0.3, 9),
  });
});

test('no delay is negative, and too few measurements leave the first guess', () => {
  expect(fitRouting(observed(1.5, -0.1)).doublingNs).toBe(0);
  expect(fitRouting(observed(-0.1, 0.6)).wireNs).toBe(0);
  expect(fitRouting(observed(0.7, 0.3).slice(0, 1))).toEqual(fitRouting([]));
});
