import { writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { normal, seededUniform } from '../../scripts/bench/tvla/noises.ts';
import { range } from '../../web/core/range.ts';
import { expectAlike, twoPassT } from '../../web/core/statistics/test-support/oracle.ts';
import { npy } from '../../web/core/trace-files/test-support/writers.ts';
import { scratch } from '../test-support/command.ts';

const { at, run, json, expectRefusal } = scratch(['tvla']);
const MASKED = 'masked.npy --alternate fixed';
let traces;

/** Two shares, each 20 samples wide and 40 apart, under drift, jitter and noise. */
beforeAll(() => {
  const uniform = seededUniform(21);
  traces = range(6000).map((trace) => {
    const [mask, other] = [normal(uniform), normal(uniform)];
    const shares = [mask, trace % 2 ? other : mask];
    const [level, shift] = [15 * Math.sin(trace / 700), Math.floor(7 * uniform()) - 3];
    return range(400).map((sample) => {
      const share = shares[[12, 14].indexOf(Math.floor((sample - shift) / 20))] ?? 0;
      return Math.round(level + 1.8 * share + 10 * normal(uniform));
    });
  });
  writeFileSync(at('masked.npy'), npy('|i1', traces));
  writeFileSync(at('other.npy'), npy('|i1', traces.slice(3000).reverse()));
});

test('a masked capture hides its leak from single samples and raw pairs, and the command says what to try', () => {
  const { stdout, status } = run(`${MASKED} --order 2 --pairs --fail-on-leak`);
  expect(stdout).not.toContain('Leakage detected');
  expect(stdout).toMatch(/79,800 pairs in 6,000 traces take about .* 5\.11 MB .*\(estimated\)/);
  expect(stdout).toContain('again with --search');
  expect(status).toBe(3);
});

test('the search finds it unaided, says where, and allows for every pair that it tried', () => {
  const { pairs, search, tested } = json(`${MASKED} --search --no-curves`);
  expect(pairs.outcome).toBe('detected');
  expect(Math.abs(pairs.peak.in_files[0] - 250)).toBeLessThan(15);
  expect(Math.abs(pairs.peak.in_files[1] - 290)).toBeLessThan(15);
  const { steps, max_lag: lag } = search.trials[search.chosen];
  expect(tested.preprocessed.steps).toEqual(steps);

  const alone = json(`${MASKED} --pre ${steps.join(' --pre ')} --pairs --max-lag ${lag}`).pairs;
  expect(alone.peak).toEqual(pairs.peak);
  expect(alone.threshold).toBeLessThan(pairs.threshold);
  expect(run(`${MASKED} --search --fail-on-leak`).status).toBe(2);
  expect(json(`${MASKED} --search --window 0:230`).pairs.outcome).toBe('not_detected');
});

/** The masked capture, with `change` made to each value. */
function changed(name, change, descr = '<f4') {
  const rows = traces.map((trace, index) =>
    trace.map((value, sample) => change(value, sample, index)),
  );
  writeFileSync(at(name), npy(descr, rows));
  return `${name} --alternate fixed --no-curves`;
}

test('the search keeps a leak that its own cleaning removes, or that only another trial finds', () => {
  const lifted = changed('lifted.npy', (value, _, trace) => value + 4 * (trace % 2));
  expect(json(`${lifted} --search --window 0:200`).orders[0].outcome).toBe('detected');

  const narrow = changed(
    'narrow.npy',
    (value, sample, trace) => value + (sample === 101 ? 2.2 * (trace % 2) : 0),
  );
  const { orders, pairs } = json(`${narrow} --search`);
  expect(pairs.outcome).toBe('detected');
  expect(orders[0].outcome).toBe('detected');
  expect(orders[0].verdict).toMatch(
    /^Leakage detected at sample 101 of the files, in another trial/,
  );
});

test('a NaN leaves the search its first trial', () => {
  const holed = changed('nan.npy', (value, sample, trace) =>
    sample === 5 && trace === 100 ? NaN : value,
  );
  expect(json(`${holed} --search`).pairs).toMatchObject({ outcome: 'inconclusive', untested: 399 });
});

test.each([
  [[7], /in trace 7, far outside the range/],
  [[7, 900, 4001], /far larger than the rest, like 2 other traces/],
  // Over 1% of the traces, which only the test of pairs itself notices.
  [Array.from({ length: 61 }, (_, index) => 97 * index), /extreme values swell the variance/],
])('glitches that hide the pair leave the test inconclusive, case %#', (glitched, reason) => {
  const faulty = changed('glitch.npy', (value, sample, trace) =>
    glitched.includes(trace) ? (20_000 + trace) * Math.sin(sample / 9 + trace) : value,
  );
  const { pairs } = json(`${faulty} --pre dc --pre average:20 --pre decimate:10 --pairs`);
  expect(pairs.outcome).toBe('inconclusive');
  expect(pairs.verdict).toMatch(reason);
});

test.each([
  [
    '--pre decimate:10',
    /^The test covers only 1 in 10 of all 400 samples in all 6,000 traces, after keeping/,
  ],
  [
    '--pre align:50:150:8 --pre average:10 --pre decimate:10',
    /^The test covers samples 13 to 392 \(380 of 400\)/,
  ],
])('after %s, the scope says what was left out', (steps, scope) => {
  expect(json(`${MASKED} ${steps} --no-curves`).scope).toMatch(scope);
});

test('steps apply in order to the window, and samples keep their places', () => {
  const result = json(`${MASKED} --window 200:300 --pre dc --pre abs --pre average:4 --order 3`);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const expected = traces.map((trace) => {
    const level = mean(trace.slice(200, 300));
    const sizes = trace.slice(200, 300).map((value) => Math.abs(value - level));
    return range(97).map((sample) => mean(sizes.slice(sample, sample + 4)));
  });
  const classes = traces.map((_, trace) => trace % 2);
  expectAlike([result.t1, result.t2, result.t3], twoPassT(expected, classes));
  expect(result).toMatchObject({
    first_sample: 202,
    settings: { steps: ['dc', 'abs', 'average:4'] },
  });
});

test('a frequency in hertz is that of the samples which reach its step', () => {
  const t = (args) => json(`${MASKED} --traces 0:200 --pre decimate:2 ${args}`).t1;
  expectAlike(t('--pre lowpass:25MHz --sample-rate 1GS/s'), t('--pre lowpass:0.05'));
});

test.each([
  ['--pre smooth:3', /“smooth:3” cannot be used\. The steps are dc, average:N/],
  ['--pre average', /Write it as average:N/],
  ['--pre average:401', /from 1 to 400/],
  ['--pre lowpass:20MHz', /sample rate is not known/],
  ['--pre lowpass:0.5', /to under 0\.5/],
  ['--pre lowpass:20mHz --sample-rate 1e9', /to under 500 MHz/],
  ['--pre bandpass:0.2:0.1', /second frequency needs to be above/],
  ['--pre decimate:8 --pre align:10:60:3', /end needs a whole number from 12 to 50/],
  ['--max-lag 3', /--max-lag needs --pairs/],
  ['--pairs --window 3:4', /at least 2 samples/],
  ['--search --save-partial a.tvla', /cannot be used with/],
])('%s is refused', (args, message) => expectRefusal(`${MASKED} ${args}`, message));

test('too many pairs are refused at once, with the lag that would fit', () => {
  writeFileSync(
    at('long.npy'),
    npy(
      '|i1',
      range(4).map((row) => range(10_000).map((n) => (n * row) % 7)),
    ),
  );
  expectRefusal(
    'long.npy --alternate fixed --no-transpose --keep-index --pairs',
    /49,995,000 pairs .* lag of 2,254 or less/,
  );
});

const TESTS = '--pre dc --pre average:20 --pre decimate:10 --pairs --chi2';

test('partial results, and any number of jobs, give the answer of one run', () => {
  const whole = json(`${MASKED} ${TESTS} --jobs 1`);
  json(`${MASKED} ${TESTS} --part 1/2 --save-partial 1.tvla`);
  json(`${MASKED} ${TESTS} --part 2/2 --swap --save-partial 2.tvla`);
  expect(whole.pairs.outcome).toBe('detected');
  for (const other of [json('2.tvla 1.tvla'), json(`${MASKED} ${TESTS} --jobs 2`)]) {
    expect(other.pairs_t).toEqual(whole.pairs_t.map((t) => expect.closeTo(t, 4)));
    expect(other.settings).toEqual(whole.settings);
    for (const field of ['chi2_log10p', 'chi2', 'scope']) expectAlike(other[field], whole[field]);
  }
});

test.each([
  ['--pre dc --pre average:20 --pairs --chi2', /has the steps dc, average:20, but/],
  ['--pairs --chi2', /has no preprocessing steps, but/],
  [`${TESTS} --max-lag 9`, /has pairs up to 9 apart, but/],
  [TESTS.replace(' --chi2', ''), /has no χ² test, but/],
])('a part with %s does not merge with them', (args, message) => {
  json(`${MASKED} ${TESTS} --part 1/2 --save-partial a.tvla`);
  json(`${MASKED} ${args} --part 2/2 --save-partial b.tvla`);
  expectRefusal('a.tvla b.tvla', message);
});

test('parts that were aligned to different traces do not merge', () => {
  json(`${MASKED} --traces 0:3000 --pre align:0:99:2 --save-partial c.tvla`);
  json('other.npy --alternate random --pre align:0:99:2 --save-partial d.tvla');
  expectRefusal('c.tvla d.tvla', /or a reference trace that gives its steps the digest/);
});
