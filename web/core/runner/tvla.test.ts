import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsOf } from '../../../build/statistics/statistics.js';
import { openCapture } from '../trace-files/index.ts';
import { ALTERNATE, dropped, matrix } from '../trace-files/test-support/captures.ts';
import { columnsOf, npy, packed } from '../trace-files/test-support/writers.ts';
import { Accumulator } from '../statistics/tTest.ts';
import { resultJson, resultJsonText } from '../statistics/json.ts';
import { nodePlatform } from './node.ts';
import { jobCount, segmentsOf } from '../statistics/selection.ts';
import { shareInOrder } from './schedule.ts';
import { assess, histograms } from './run.ts';
import { Service } from '../statistics/service.ts';
import { expectAlike, twoPassT } from '../statistics/test-support/oracle.ts';

nodePlatform();

/** Jobs in this thread, which are at work at once, however small the capture. */
const platform = {
  cores: 4,
  startJob: () => Object.assign(new Service(), { stop: () => Promise.resolve() }),
};
const alternating = (traces) => traces.map((_, index) => index % 2);
const captureOf = (traces) =>
  openCapture({ files: dropped({ 'a.npy': npy('<i2', traces) }), transpose: false, ...ALTERNATE });
const resultOf = async (capture, settings, jobs) =>
  (await assess(capture, settings, platform, { jobs })).sums.result();
const curvesOf = ({ orders }) => orders.map(({ t }) => t);
const planOf = (order, end) => ({ order, tested: { start: 0, end }, read: { start: 0, end } });

const DESCRS = {
  i8: 'i1',
  u8: 'u1',
  i16: 'i2',
  u16: 'u2',
  i32: 'i4',
  u64: 'u8',
  f32: 'f4',
  f64: 'f8',
};

function blockOf(rows, { type, bigEndian, columnMajor, padding, scaled }) {
  const size = Number(DESCRS[type][1]);
  const codes = rows.map((row) => row.map((value) => (scaled ? 99 - value : value)));
  const lines = (columnMajor ? columnsOf(codes) : codes).map((line) => [
    ...line,
    ...Array(padding).fill(0),
  ]);
  const strides = [lines[0].length * size, size];
  const [rowStride, columnStride] = columnMajor ? strides.toReversed() : strides;
  const bytes = Uint8Array.of(
    0,
    ...packed((bigEndian ? '>' : '<') + DESCRS[type], lines.flat()),
  ).subarray(1);
  const scale = scaled ? { gain: -1, offset: 99 } : undefined;
  return {
    bytes,
    type,
    bigEndian,
    rows: rows.length,
    columns: rows[0].length,
    rowStride,
    columnStride,
    scale,
  };
}

test('the SIMD kernels give one answer for any blocks, of any mix of types and layouts', async () => {
  const rarely = fc.nat(4).map((value) => value === 0);
  const shape = fc.record({
    rows: fc.integer({ min: 1, max: 90 }),
    type: fc.constantFrom(...Object.keys(DESCRS)),
    bigEndian: rarely,
    columnMajor: rarely,
    scaled: rarely,
    padding: fc.nat(2),
  });
  const shapes = fc.array(shape, { minLength: 1, maxLength: 6 }).filter((all) => all[0].rows >= 20);
  const property = fc.asyncProperty(
    shapes,
    fc.integer({ min: 1, max: 75 }),
    fc.constantFrom(1, 2, 3),
    async (all, samples, order) => {
      const parts = all.map(({ rows }, index) => matrix(rows, samples, index + 1));
      const traces = parts.flat();
      const sums = new Accumulator(planOf(order, samples));
      await sums.add(
        parts.map((rows, index) => blockOf(rows, all[index])),
        groupsOf(Uint8Array.from(alternating(traces))),
        0,
      );
      expectAlike(curvesOf(sums.result()), twoPassT(traces, alternating(traces)).slice(0, order));
      sums.free();
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

test('the SIMD kernels hold full-scale values, and find faults in any lane', async () => {
  for (const [type, low, high] of [
    ['i8', -128, 127],
    ['u8', 0, 255],
    ['i16', -32768, 32767],
    ['u16', 0, 65535],
    ['f32', -1, 1],
  ]) {
    const traces = matrix(300, 70).map((row) => row.map((value) => (value < 70 ? low : high)));
    traces[9].fill(0);
    if (type === 'f32') traces[20][37] = NaN;
    const sums = new Accumulator(planOf(1, 70));
    await sums.add(
      [blockOf(traces, { type, bigEndian: false, padding: 0 })],
      groupsOf(Uint8Array.from(alternating(traces))),
      0,
    );
    const result = sums.result();
    expectAlike(result.orders[0].t, twoPassT(traces, alternating(traces))[0]);
    expect(result.warnings.join()).toContain('zero in trace 9');
    expect(result.warnings.join()).toContain(type === 'f32' ? 'trace 20, sample 37' : 'clipped');
  }
});

test('traces of several stripes give one result with any number of jobs', async () => {
  const traces = matrix(90, 16_003);
  const capture = await captureOf(traces);
  const alone = await resultOf(capture, { order: 3 }, 1);
  expectAlike(curvesOf(alone), twoPassT(traces, alternating(traces)));
  expectAlike(await resultOf(capture, { order: 3 }, 4), alone);
  expect(JSON.parse([...resultJsonText(alone)].join(''))).toEqual(
    JSON.parse(JSON.stringify(resultJson(alone))),
  );
});

test('a browser’s file that changes while another job streams it is an error', async () => {
  const capture = await captureOf(matrix(90, 2000));
  // Only this job's copy refuses new reads, as Chromium's does once the file has changed.
  function startJob() {
    const job = platform.startJob();
    const [file] = capture.spec.files;
    const source = new File([file.source], file.path);
    return {
      open: (spec) => job.open({ ...spec, files: [{ ...file, source }] }),
      sums: (task) => job.sums(task),
      close() {
        source.slice = () => ({ arrayBuffer: () => Promise.reject(new DOMException()) });
        return job.close();
      },
      stop: job.stop,
    };
  }
  await expect(assess(capture, { order: 1 }, { cores: 2, startJob }, { jobs: 2 })).rejects.toThrow(
    /a\.npy cannot be read\. If it has changed/,
  );
});

test('the scope names the samples and traces that were really tested', async () => {
  const capture = await captureOf(matrix(100, 50).map((row) => row.with(20, 7)));
  expect((await resultOf(capture, { order: 1 })).scope).toMatch(
    /^The test covers all 50 samples in all 100 traces\. t is undefined at 1 sample.* Only single samples/,
  );
  const { scope, tested } = await resultOf(capture, {
    order: 1,
    samples: { start: 0, end: 30 },
    traces: { start: 10, end: 90 },
    align: { window: { start: 10, end: 40 }, maxShift: 4, referenceTrace: 0 },
  });
  expect(scope).toContain('samples 4 to 29 (26 of 50) in traces 10 to 89 (80 of 100).');
  expect(scope).toContain('Alignment left 4 samples');
  expect(tested).toMatchObject({ samples: { start: 4, end: 30 }, traceCount: 80 });
});

test('a doubt about the capture makes a quiet test inconclusive', async () => {
  const capture = await captureOf(matrix(100, 10));
  expect((await resultOf(capture, { order: 1 })).orders[0].outcome).toBe('notDetected');
  const doubted = await resultOf({ ...capture, doubts: ['Trace 7 is missing.'] }, { order: 1 });
  expect(doubted.orders[0].outcome).toBe('inconclusive');
  expect(doubted.warnings).toContain('Trace 7 is missing.');
});

test('JSON can leave out the curves, and has no verdict on an unfinished run', async () => {
  const result = await resultOf(await captureOf(matrix(100, 10)), { order: 1 });
  const json = (options) => JSON.parse([...resultJsonText(result, {}, options)].join(''));
  expect(json({})).toMatchObject({ complete: true, orders: [{ outcome: 'not_detected' }] });
  expect(json({ curves: false })).not.toHaveProperty('t1');
  expect(json({ curves: false }).orders).toEqual(json({}).orders);
  expect(json({ complete: false }).orders).toMatchObject([{ outcome: null, verdict: null }]);
});

test('alignment recovers the steady traces, for the test and for histograms', async () => {
  const [pattern] = matrix(1, 100, 9);
  const steady = matrix(200, 100).map((row) => row.map((value, at) => value + 20 * pattern[at]));
  const shiftOf = (index) => ((index + 3) % 7) - 3;
  const jittered = steady.map((row, index) =>
    row.map((_, at) => row.at((at - shiftOf(index)) % 100)),
  );
  const settings = {
    order: 3,
    align: { window: { start: 60, end: 90 }, maxShift: 4, referenceTrace: 7 },
  };
  const capture = await captureOf(jittered);

  const result = await resultOf(capture, settings, 2);
  expect(result).toMatchObject({ firstSample: 4, sampleCount: 92 });
  expectAlike(
    curvesOf(result),
    twoPassT(steady, alternating(steady)).map((t) => t.slice(4, 96)),
  );

  const { edges, counts } = await histograms(
    capture,
    { ...settings, traces: { start: 51, end: 200 } },
    10,
  );
  const values = steady.filter((_, index) => index >= 51 && index % 2 === 1).map((row) => row[10]);
  const inBin = (_, bin) =>
    values.filter((value) => value >= edges[bin] && value < edges[bin + 1]).length;
  expect(counts[1]).toEqual(counts[1].map(inBin));
  expect(counts[1].reduce((sum, count) => sum + count)).toBe(values.length);
});

test('segments cover any range once, and end at a checkpoint', () => {
  const sizes = [
    fc.nat(1000),
    fc.integer({ min: 1, max: 200_000 }),
    fc.integer({ min: 1, max: 2e6 }),
  ];
  const property = fc.property(...sizes, (start, count, samples) => {
    const segments = segmentsOf({ start, end: start + count }, samples);
    expect([...segments.map((segment) => segment.start), start + count]).toEqual([
      start,
      ...segments.map(({ end }) => end),
    ]);
    expect(segments.every((segment) => segment.start < segment.end)).toBe(true);
    expect(segments.at(-1).checkpoint).toBe(true);
  });
  fc.assert(property, { seed: 4 });
});

test('jobs are limited by the work and by memory', () => {
  expect(jobCount(planOf(3, 5000), 100, 16)).toBe(1);
  expect(jobCount(planOf(3, 5000), 1e6, 16)).toBe(8);
  expect(jobCount(planOf(3, 1e6), 1e6, 16, 16)).toBe(1);
});

test('the pool takes answers in order, passes on a failure, and does not wait for a late job', async () => {
  const items = [9, 1, 5, 0, 7, 2, 3];
  const jobsThat = (work) => [
    Promise.resolve(work),
    Promise.resolve(work),
    new Promise(() => undefined),
  ];
  const taken = [];
  await shareInOrder(
    items,
    jobsThat((item) => setTimeout(item, item)),
    (_, answer) => taken.push(answer),
  );
  expect(taken).toEqual(items);
  for (const bad of items) {
    const failing = (item) =>
      item === bad ? Promise.reject(new Error('unreadable')) : setTimeout(item);
    await expect(shareInOrder(items, jobsThat(failing), () => undefined)).rejects.toThrow(
      'unreadable',
    );
  }
});
