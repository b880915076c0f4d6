import { expect, test } from 'vitest';
import { resultJsonText } from '../statistics/json.ts';
import { alternating, curvesOf, expectAlike, twoPassT } from '../statistics/test-support/oracle.ts';
import { openCapture } from '../trace-files/index.ts';
import { ALTERNATE, dropped, matrix } from '../trace-files/test-support/captures.ts';
import { npy } from '../trace-files/test-support/writers.ts';
import { poolInThisThread } from './same-thread/node.ts';
import { JobService } from './job.ts';
import { runAndReport } from './run.ts';
import { waitForJobs } from './test-support/barrier.ts';

const captureOf = (traces) =>
  openCapture({ files: dropped({ 'a.npy': npy('<i2', traces) }), transpose: false, ...ALTERNATE });

async function resultOf(
  capture,
  { order, kind = 'tTest', ...selection },
  jobs,
  pool = poolInThisThread(),
) {
  const request = { source: { kind: 'capture', capture, selection }, statistic: { kind, order } };
  return (await runAndReport(request, pool, { jobs })).result;
}

test('traces of several stripes give one result with any number of jobs', async () => {
  const traces = matrix(90, 16_003);
  const capture = await captureOf(traces);
  const alone = await resultOf(capture, { order: 3 }, 1);
  expectAlike(curvesOf(alone), twoPassT(traces, alternating(traces)));
  waitForJobs(4);
  expectAlike(await resultOf(capture, { order: 3 }, 4), alone);
  const json = JSON.parse([...resultJsonText(alone)].join(''));
  expect([json.t1, json.t2, json.t3]).toEqual(alone.orders.map(({ t }) => Array.from(t)));
});

test('a browser’s file that changes while another job streams it is an error', async () => {
  const capture = await captureOf(matrix(90, 2000));
  // Only this job's copy refuses new reads, as Chromium's does once the file has changed.
  class Changing extends JobService {
    open(id, request, module) {
      const [file] = request.source.capture.spec.files;
      this.source = file.source = new File([file.source], file.path);
      return super.open(id, request, module);
    }
    close(id) {
      this.source.slice = () => ({ arrayBuffer: () => Promise.reject(new DOMException()) });
      return super.close(id);
    }
  }
  waitForJobs(2);
  const pool = poolInThisThread(() => new Changing());
  await expect(resultOf(capture, { order: 1 }, 2, pool)).rejects.toThrow(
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

  waitForJobs(2);
  const result = await resultOf(capture, settings, 2);
  expect(result).toMatchObject({ firstSample: 4, sampleCount: 92 });
  expectAlike(
    curvesOf(result),
    twoPassT(steady, alternating(steady)).map((t) => t.slice(4, 96)),
  );

  const { edges, counts } = await resultOf(
    capture,
    {
      ...settings,
      kind: 'histogram',
      traces: { start: 51, end: 200 },
      samples: { start: 10, end: 11 },
    },
    2,
  );
  const values = steady.filter((_, index) => index >= 51 && index % 2 === 1).map((row) => row[10]);
  const inBin = (_, bin) =>
    values.filter((value) => value >= edges[bin] && value < edges[bin + 1]).length;
  expect(counts[1]).toEqual(counts[1].map(inBin));
  expect(counts[1].reduce((sum, count) => sum + count)).toBe(values.length);
});
