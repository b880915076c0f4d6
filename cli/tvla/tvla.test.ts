import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../../scripts/support/process.ts';
import { tool } from '../../scripts/toolchain/tools.ts';
import { matrix, randomOf } from '../../web/core/trace-files/test-support/captures.ts';
import { npy } from '../../web/core/trace-files/test-support/writers.ts';
import { expectAlike, twoPassT } from '../../web/core/statistics/test-support/oracle.ts';
import { BIN, scratch } from '../test-support/command.ts';

const { folder, at, run: tvla, shell, read, write, json, expectRefusal } = scratch(['tvla']);

const random = randomOf(5);
const classes = Array.from({ length: 900 }, () => random(2));
const traces = matrix(900, 21).map((trace, index) =>
  trace.map(
    (value, sample) => 7 * value + random(300) - (sample === 13 ? 200 * classes[index] : 0),
  ),
);
const ofClass = (wanted) => traces.filter((_, index) => classes[index] === wanted);
write('traces.npy', npy('<i2', traces));
write('labels.npy', npy('|u1', classes));
write('fixed.npy', npy('<i2', ofClass(0)));
write('random.npy', npy('>f4', ofClass(1), { fortran: true }));
const CAPTURE = 'traces.npy --labels labels.npy';
const curvesOf = ({ t1, t2, t3 }) => [t1, t2, t3];

test('gives the two-pass answer, whatever the number of jobs', () => {
  const result = json(`${CAPTURE} --order 3 --jobs 1`);
  expect(result).toMatchObject({
    version: 1,
    n0: ofClass(0).length,
    n1: ofClass(1).length,
    samples: 21,
  });
  expectAlike(curvesOf(result), twoPassT(traces, classes));
  expect(result.orders[0]).toMatchObject({ outcome: 'detected', confirmed: [13] });
  for (const { traces: count, max_t } of result.growth.slice(1)) {
    const curves = twoPassT(traces.slice(0, count), classes);
    expectAlike(
      max_t,
      curves.map((t) => Math.max(...t.map(Math.abs))),
    );
  }
  expect(result.growth.at(-1).traces).toBe(900);
  expectAlike(json(`${CAPTURE} --order 3 --jobs 3`), result);
});

test('takes two sets of different types and layouts, and warns of their order', () => {
  const result = json('--fixed fixed.npy --random random.npy --join --order 3');
  expectAlike(curvesOf(result), twoPassT(traces, classes));
  expect(result.orders[0].confirmed).toEqual([13]);
  expect(result.warnings).toContainEqual(expect.stringContaining('not interleaved'));
});

test('keeps the numbers of samples in a window', () => {
  const result = json(`${CAPTURE} --window 10:15 --traces 100:700 --swap`);
  const [t] = twoPassT(
    traces.slice(100, 700),
    classes.slice(100).map((label) => 1 - label),
  );
  expectAlike(result.t1, t.slice(10, 15));
  expect(result).toMatchObject({
    first_sample: 10,
    samples: 5,
    orders: [{ peak: { sample: 13 } }],
  });
  expect(result).not.toHaveProperty('t2');
});

test('speaks to people', () => {
  const { stdout } = tvla(`${CAPTURE} --order 2`);
  expect(stdout).toMatch(/^Leakage detected at sample 13 \(first-order t = \d/m);
  expect(stdout).toMatch(/^No second-order leakage detected with 900 traces\.$/m);
});

test('prints the files first, and the scope with the verdict', () => {
  const { stdout } = tvla(`${CAPTURE} --window 10:15`);
  expect(stdout).toMatch(
    /^Trace files +900 traces in traces.npy$[^]*^Classes +From labels.npy[^]*^Order/m,
  );
  expect(stdout).toMatch(/^1 +\d+\.\d\d +13 +\d\.\de-\d+ /m);
  expect(stdout).toMatch(/^The test covers samples 10 to 14/m);
});

test('gives the manifest and settings in JSON, with or without curves', () => {
  const args = `${CAPTURE} --window 10:15`;
  const whole = json(args);
  expect(whole.manifest.files[0]).toMatchObject({ path: 'traces.npy', role: 'traces', count: 900 });
  const samples = { start: 10, end: 15 };
  expect(whole.settings).toEqual({ order: 1, samples, traces: null, align: null });
  const isCurve = (name) => /^(t|df|p|mean|variance)\d|^snr/.test(name);
  const rest = Object.fromEntries(Object.entries(whole).filter(([name]) => !isCurve(name)));
  expect(JSON.parse(tvla(`${args} --no-curves`).stdout)).toEqual(rest);
});

describe('--fail-on-leak', () => {
  write(
    'constant.npy',
    npy(
      '<i2',
      classes.map(() => [1, 2]),
    ),
  );

  test.each([
    [CAPTURE, 2],
    [`${CAPTURE} --window 0:10`, 0],
    ['constant.npy --labels labels.npy', 3],
  ])('gives %s the status %i, also when merged or piped', (args, status) => {
    expect([tvla(args).status, tvla(`${args} --fail-on-leak`).status]).toEqual([0, status]);
    json(`${args} --save-partial status.tvla`);
    expect(tvla('status.tvla --fail-on-leak --json').status).toBe(status);
    for (const output of ['', '--json']) {
      const piped = `set -o pipefail; lab tvla ${args} --fail-on-leak ${output} | true`;
      expect(shell(piped)).toMatchObject({ status, stderr: '' });
    }
  });

  test('does not pass a merge that lacks a part', () => {
    json(`${CAPTURE} --window 0:10 --part 1/2 --save-partial half.tvla`);
    expect(tvla('half.tvla --fail-on-leak').status).toBe(3);
  });
});

test('writes undefined and infinite t as JSON can', () => {
  write(
    'flat.npy',
    npy(
      '<f8',
      classes.map((label, index) => [1, label, index === 17 ? NaN : index]),
    ),
  );
  const result = json('flat.npy --labels labels.npy --keep-index');
  expect(result.t1).toEqual([null, '-Infinity', null]);
  expect(result.warnings.join()).toContain('trace 17, sample 2');
});

test.each([
  [`${CAPTURE} --order 4`, /from 1 to 3/],
  [`${CAPTURE} --window 5:22`, /5:22, but there are only 21 samples/],
  [`${CAPTURE} --window 5:5`, /START:END/],
  [`${CAPTURE} --traces 0:3`, /0:3 has \d fixed and \d random.*at least 2/],
  [`${CAPTURE} --align 0:10`, /needs --max-shift/],
  [`${CAPTURE} --align 0:10 --max-shift 11`, /leave none of samples 0:21/],
  [`${CAPTURE} --align 0:10 --max-shift 1 --reference 900`, /traces are 0 to 899/],
  [`${CAPTURE} --samples 5`, /use --window/],
  [`${CAPTURE} --alternate fixed`, /cannot be used with/],
  [`${CAPTURE} --part 1/2`, /needs --save-partial/],
  [`${CAPTURE} --save-partial fixed.npy`, /fixed.npy exists and is not a partial/],
  [`${CAPTURE} --save-partial absent/a.tvla`, /Cannot write absent\/a.tvla/],
  [`${CAPTURE} --save-partial a.tvla --fail-on-leak`, /cannot be used with/],
  [`${CAPTURE} --as-saved`, /applies to partial results/],
  ['--fixed fixed.npy', /need each other/],
  ['--fixed fixed.npy --random ./fixed.npy', /in both/],
  ['--order 1', /Give the traces/],
])('refuses %s', expectRefusal);

describe('partial results', () => {
  const save = (name, args) => json(`${args} --save-partial ${name}`);
  const withoutHistory = ({ capture, merged_by: merge, ...result }) => {
    expect(capture ?? merge).toBeDefined();
    return { ...result, growth: result.growth.at(-1), classes: '' };
  };

  test('from GNU parallel merge to the answer of one run, in any order', async () => {
    mkdirSync(at('parts'));
    const job = `tvla ${CAPTURE} --order 3 --part {}/4 --save-partial parts/{}.tvla`.split(' ');
    const args = ['--quote', process.execPath, BIN, ...job, ':::', '1', '2', '3', '4'];
    await run(await tool('parallel'), args, { cwd: folder, env: { PARALLEL_HOME: folder } });

    const whole = withoutHistory(json(`${CAPTURE} --order 3`));
    expectAlike(withoutHistory(json('parts')), whole);
    save('later.tvla', 'parts/4.tvla parts/2.tvla');
    expectAlike(withoutHistory(json('parts/3.tvla later.tvla parts/1.tvla')), whole);
    expect(json('later.tvla').warnings).toEqual([expect.stringContaining('lacks 450 traces')]);
    expectRefusal('parts later.tvla', /both hold traces 225:450/);
  });

  test('of separate files merge to the t of them all', () => {
    for (const [name, start, end] of [
      ['a', 0, 250],
      ['b', 250, 900],
    ]) {
      write(`${name}.npy`, npy('<i2', traces.slice(start, end)));
      write(`${name}-labels.npy`, npy('|u1', classes.slice(start, end)));
      save(`${name}.tvla`, `${name}.npy --labels ${name}-labels.npy --order 3`);
    }
    expectAlike(curvesOf(json('a.tvla b.tvla')), twoPassT(traces, classes));
  });

  test('are refused if their settings differ', () => {
    save('plain.tvla', `${CAPTURE} --traces 0:400 --window 2:19`);
    for (const [args, message] of [
      ['--window 2:19 --order 2', /other.tvla has order 2, but plain.tvla has order 1/],
      ['--window 3:20', /samples 3:20, but plain.tvla has samples 2:19/],
      ['--align 5:15 --max-shift 2', /alignment to samples 5:15.*no alignment/],
    ]) {
      save('other.tvla', `${CAPTURE} --traces 400:900 ${args}`);
      expectRefusal('plain.tvla other.tvla', message);
    }
    expectRefusal('plain.tvla --order 3', /--order is 3, but plain.tvla has order 1/);
    expectRefusal('plain.tvla --window 3:4', /--window applies to traces/);
    expectRefusal('plain.tvla --no-transpose', /--no-transpose applies to traces/);
    expectRefusal('plain.tvla traces.npy', /traces.npy is not a partial result/);
  });

  test('are refused if damaged, or of another version', () => {
    save('good.tvla', CAPTURE);
    const good = read('good.tvla');
    const headerEnd = 26 + 4 + good.readUInt32LE(26) + 32;
    for (const [content, message] of [
      [good.subarray(0, -1), /bad.tvla is damaged or cut short/],
      [good.subarray(0, headerEnd), /0 of 2 pieces/],
      [good.with(1000, good[1000] ^ 1), /bad.tvla is damaged/],
      [
        good.with(24, '5'.charCodeAt(0)),
        /version 5, but this program reads versions 1, 2, 3 and 4/,
      ],
    ]) {
      write('bad.tvla', content);
      expectRefusal('bad.tvla', message);
    }
  });
});
