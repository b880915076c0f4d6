import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assess, sourceOf } from '../../../scripts/bench/tvla/inMemory.ts';
import { normal, seededUniform } from '../../../scripts/bench/tvla/noises.ts';
import { range } from '../range.ts';
import { nodePlatform } from '../runner/node.ts';
import { Joint } from './joint.ts';
import { bandOf, lagFor, pairCount, placeOf } from './pairs.ts';

nodePlatform();

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const alternate = (count) => Uint8Array.from(range(count), (trace) => trace % 2);
const flat = (traces) => Float64Array.from(traces.flat());

function noiseOf(traces, samples, seed = 1) {
  const uniform = seededUniform(seed);
  return range(traces).map(() => range(samples).map(() => normal(uniform)));
}

/** Two passes, straight from the definition. */
function pairT(traces, classes, first, second) {
  const [fixed, random] = [0, 1].map((wanted) => {
    const set = traces.filter((_, trace) => classes[trace] === wanted);
    const centred = (sample) => {
      const values = set.map((trace) => trace[sample] - set[0][sample]);
      const centre = mean(values);
      return values.map((value) => value - centre);
    };
    const later = centred(second);
    const products = centred(first).map((value, trace) => value * later[trace]);
    const centre = mean(products);
    return { centre, error: mean(products.map((value) => (value - centre) ** 2)) / set.length };
  });
  return (fixed.centre - random.centre) / Math.sqrt(fixed.error + random.error);
}

/** The same whole numbers as in the Python that gave the expected values. */
const quadratic = (traces, samples) =>
  range(traces).map((trace) =>
    range(samples).map(
      (sample) =>
        ((trace * trace * (sample + 3) + 7 * trace * sample) % 101) %
        (13 + (sample === 1 && trace % 2 ? 2 : 0)),
    ),
  );

describe('pairs of samples', () => {
  test('agree with SCALib 0.6.4’s MTtest', async () => {
    const { pairs } = await assess(flat(quadratic(600, 3)), alternate(600), { pairs: {} });
    expect([...pairs.t]).toEqual(
      [0.30632286, 0.05978128, 1.33690959].map((t) => expect.closeTo(t, 5)),
    );
  });

  test('agree with two passes, whatever the offset, unit, drift, lag and order of merging', async () => {
    const choices = fc.record({
      seed: fc.nat(255),
      count: fc.integer({ min: 40, max: 1300 }),
      samples: fc.integer({ min: 2, max: 30 }),
      maxLag: fc.integer({ min: 1, max: 35 }),
      offset: fc.constantFrom(0, 1e9),
      unit: fc.constantFrom(1, 1e-20, 1e20),
      drift: fc.constantFrom(0, 0.05),
      cuts: fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 3 }),
    });
    await fc.assert(
      fc.asyncProperty(
        choices,
        async ({ seed, count, samples, maxLag, offset, unit, drift, cuts }) => {
          const traces = noiseOf(count, samples, seed).map((trace, index) =>
            trace.map((value) => unit * (value + offset + drift * index)),
          );
          const classes = Uint8Array.from(traces, (_, trace) => Number(trace % 3 > 0));
          const ends = cuts.map((share) => Math.round(share * count)).sort((a, b) => a - b);
          const { pairs } = await assess(flat(traces), classes, { pairs: { maxLag } }, ends);
          const band = bandOf(samples, maxLag);
          expect(pairs.t.length).toBe(pairCount(band));
          for (const first of range(samples))
            for (let second = first + 1; second < Math.min(samples, first + maxLag + 1); second++)
              expect(pairs.t[placeOf(band, first, second)]).toBeCloseTo(
                pairT(traces, classes, first, second),
                4,
              );
        },
      ),
      { seed: 21, numRuns: 25 },
    );
  });

  test('merge in several pieces to the answer of one run', async () => {
    const [values, classes] = [flat(noiseOf(60, 400)), alternate(60)];
    const [whole, merged] = [
      await assess(values, classes, { pairs: { maxLag: 250 } }),
      await assess(values, classes, { pairs: { maxLag: 250 } }, [1, 25]),
    ];
    const gaps = whole.pairs.t.map((t, pair) => Math.abs(t - merged.pairs.t[pair]));
    expect(gaps.length).toBe(68_625);
    expect(gaps.reduce((most, gap) => Math.max(most, gap))).toBeLessThan(1e-4);
  });

  /** Samples 3 and 9 are two shares, which are equal in the fixed class. */
  function masked(count, strength) {
    return noiseOf(count, 14).map((trace, index) => {
      const share = index % 2 ? trace[12] : trace[13];
      return trace
        .with(3, trace[3] + strength * trace[13])
        .with(9, trace[9] + strength * share)
        .slice(0, 12);
    });
  }

  test('find two shares that no single sample shows, unless the lag is too small', async () => {
    const [traces, classes] = [masked(4000, 1), alternate(4000)];
    const { pairs, orders, scope } = await assess(flat(traces), classes, { order: 2, pairs: {} });
    expect(orders.map(({ outcome }) => outcome)).toEqual(['notDetected', 'notDetected']);
    expect(pairs).toMatchObject({
      outcome: 'detected',
      crossings: 1,
      peak: { first: 3, second: 9 },
    });
    expect(pairs.verdict).toMatch(/^Leakage detected in pairs of samples, .* samples 3 and 9 /);
    expect(scope).toContain('Every pair of samples was tested too.');

    const near = await assess(flat(traces), classes, { pairs: { maxLag: 5 } });
    expect(near.pairs.outcome).toBe('notDetected');
    expect(near.scope).toContain('up to 5 apart were tested too, but not those further apart');
  });

  test('are inconclusive for a t short of the threshold, and beside NaN', async () => {
    const classes = alternate(4000);
    const { pairs } = await assess(flat(masked(4000, 0.38)), classes, { pairs: {} });
    expect(pairs.peak.t).toBeLessThan(pairs.threshold);
    expect(pairs.verdict).toMatch(/inconclusive .* at samples 3 and 9\. That is short of/);

    const values = flat(masked(4000, 0)).with(500, NaN);
    const faulty = await assess(values, classes, { pairs: {}, chi2: true });
    expect(faulty.pairs).toMatchObject({ outcome: 'inconclusive', untested: 11 });
    expect(faulty.chi2).toMatchObject({ outcome: 'inconclusive', untested: 1 });
  });

  test('have no t with a constant sample, in any merge', async () => {
    const traces = noiseOf(900, 4).map((trace) => trace.with(2, 0.1));
    const { pairs } = await assess(flat(traces), alternate(900), { pairs: {} }, [7, 500]);
    expect([...pairs.t].map(Number.isNaN)).toEqual([false, true, false, true, false, true]);
    expect(pairs.outcome).toBe('notDetected');
  });

  test('the largest lag for a number of pairs is exact', () => {
    for (const [samples, pairs] of [
      [5000, 3e5],
      [100, 4950],
      [100, 4949],
      [1e5, 2e7],
    ]) {
      const lag = lagFor(samples, pairs);
      expect(pairCount(bandOf(samples, lag))).toBeLessThanOrEqual(pairs);
      expect(lag === samples - 1 || pairCount(bandOf(samples, lag + 1)) > pairs).toBe(true);
    }
  });

  test('their joint distributions count each trace in its bin', async () => {
    const traces = masked(2000, 1).map((trace) => trace.map(Math.round));
    const all = { start: 0, end: 12 };
    const axes = [3, 9].map((sample) => ({ sample, mean: 0, deviation: 1.5 }));
    const joint = new Joint({ axes, isWhole: true }, { tested: all, read: all });
    await joint.update(sourceOf(flat(traces), alternate(2000)), { start: 0, end: 2000 });
    const { shares, correlations, bins } = joint.report();
    const equal = traces.filter((trace, index) => index % 2 && trace[3] === 1 && trace[9] === -2);
    expect(shares[1][(12 - 2) * bins + 12 + 1]).toBe(equal.length / 1000);
    const fixed = traces.filter((_, index) => index % 2 === 0);
    const covariance = (a, b) =>
      mean(fixed.map((trace) => trace[a] * trace[b])) -
      mean(fixed.map((trace) => trace[a])) * mean(fixed.map((trace) => trace[b]));
    expect(correlations[0]).toBeCloseTo(
      covariance(3, 9) / Math.sqrt(covariance(3, 3) * covariance(9, 9)),
      9,
    );
  });
});

describe('the χ² test', () => {
  test('agrees with SciPy 1.17’s chi2_contingency, where no bin is sparse', async () => {
    const values = Int16Array.from(quadratic(3000, 3).flat());
    const { chi2 } = await assess(values, alternate(3000), { chi2: true }, [1, 1700]);
    expect([...chi2.log10p]).toEqual(
      [-2.20488508997e-10, -90.6791684885, -2.21795317307e-15].map((p) => expect.closeTo(p, 8)),
    );
    expect(chi2).toMatchObject({ outcome: 'detected', peak: { sample: 1 } });
  });

  test('pools sparse bins, from the lowest up', async () => {
    const fixed = [0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 9];
    const random = [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2];
    const values = Int16Array.from(fixed.flatMap((value, trace) => [value, random[trace]]));
    const { peak } = (await assess(values, alternate(22), { chi2: true })).chi2;
    // The table is 8, 3 against 2, 9.
    expect(peak).toMatchObject({ degreesOfFreedom: 1, chi2: expect.closeTo(6.6, 10) });
  });

  test('gives a logarithm where p underflows', async () => {
    const classes = alternate(4000);
    const values = Int16Array.from(classes, (side, trace) => 2 * side + ((trace >> 1) % 2));
    const { peak } = (await assess(values, classes, { chi2: true })).chi2;
    // With 3 degrees of freedom, p tends to √(2x/π) e^(−x/2) (1 + 1/x).
    const expected = (Math.log(Math.sqrt(8000 / Math.PI) * (1 + 1 / 4000)) - 2000) / Math.LN10;
    expect(peak).toMatchObject({ chi2: 4000, log10p: expect.closeTo(expected, 6) });
  });

  test('sees a difference that two moments do not, for any unit and order of merging', async () => {
    const traces = noiseOf(3000, 5).map((trace, index) =>
      index % 2
        ? trace
        : trace.with(2, 0.9 * Math.sign(trace[2]) + 0.436 * trace[4]).with(4, trace[0]),
    );
    const classes = alternate(3000);
    for (const scaled of [(x) => x, (x) => 1e9 + x / 100, (x) => x * 1e-30]) {
      const values = flat(traces).map(scaled);
      const { chi2, orders } = await assess(values, classes, { order: 2, chi2: true });
      expect(orders.map(({ outcome }) => outcome)).toEqual(['notDetected', 'notDetected']);
      expect(chi2).toMatchObject({ outcome: 'detected', crossings: 1, peak: { sample: 2 } });
      expect((await assess(values, classes, { chi2: true }, [1, 2, 900])).chi2).toEqual(chi2);
    }
  });

  test('is inconclusive where outliers leave all other values in one bin', async () => {
    const values = flat(noiseOf(3000, 3))
      .map((value) => value + 100)
      .with(301, 1e7)
      .with(601, 9e6);
    const { chi2 } = await assess(values, alternate(3000), { chi2: true });
    expect(chi2.verdict).toMatch(/inconclusive .* in one bin at sample 1\./);
  });
});
