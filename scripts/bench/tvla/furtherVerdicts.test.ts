import { expect, test } from 'vitest';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { leakFreeOutcomes, percents, searchOutcome } from './furtherVerdicts.ts';
import { NOISES, seededUniform } from './noises.ts';

nodePlatform();

test.each([
  ['Gaussian', [300, 300], []],
  ['Gaussian', [300, 300], ['dc', 'average:20']],
  ['Gaussian', [50, 550], ['lowpass:0.03']],
  ['Lognormal', [50, 550], ['dc', 'average:20']],
  ['Two levels, 3 to 7', [50, 550], []],
])(
  '%s noise in classes of %j, after %j, is rarely taken for a leak',
  async (noise, sizes, steps) => {
    const uniform = seededUniform(1);
    const stretch = new Float32Array(2 ** 21).map(() => NOISES[noise](uniform));
    const outcomes = await leakFreeOutcomes(stretch, sizes, { steps, sets: 150 }, uniform);
    expect(Math.max(...percents(outcomes, 'detected'))).toBeLessThanOrEqual(2);
    expect(percents(outcomes, 'undefined')).toEqual([0, 0, 0, 0]);
  },
);

test('a search finds no leak in traces that only drift and jitter', async () => {
  const uniform = seededUniform(2);
  for (let set = 0; set < 10; set++) expect(await searchOutcome(uniform)).not.toContain('detected');
});
