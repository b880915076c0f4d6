import { describe, expect, test } from 'vitest';
import { requireDesign } from '../catalogue.ts';
import { assess } from '../../../scripts/bench/tvla/inMemory.ts';
import { nodeRecorder, readRecording } from '../power/node.ts';
import { defaultSetup } from '../power/setup.ts';
import { STATISTICS } from '../statistics/index.ts';
import { rowsOf } from '../trace-files/blocks.ts';
import { openCapture } from '../trace-files/index.ts';
import { ALTERNATE, dropped, matrix } from '../trace-files/test-support/captures.ts';
import { npy } from '../trace-files/test-support/writers.ts';
import { poolInThisThread } from './same-thread/node.ts';
import { nodePlatform } from './node.ts';
import { Pool } from './pool.ts';
import { progressReporter } from './progress.ts';
import { runAndReport } from './run.ts';
import { waitForJobs } from './test-support/barrier.ts';

/** A statistic that the runner has never heard of: each class's sum of a power of every sample. */
class PowerSums {
  static memoryUse = () => ({ stateBytes: 16, reportBytes: 16 });
  sums = new Float64Array(2);

  constructor({ power }, window) {
    Object.assign(this, { power, window });
  }
  async update(source, traces) {
    const groups = source.groups(traces).values();
    for await (const block of source.read(traces, this.window.read))
      for (const row of rowsOf(block)) this.sums[groups.next().value % 2] += sumOf(row, this.power);
  }
  pieces = () => [new Uint8Array(this.sums.buffer)];
  merge = (piece) => new Float64Array(piece.buffer).forEach((sum, at) => (this.sums[at] += sum));
  report = () => [...this.sums];
  preview = this.report;
  free = () => undefined;
}
STATISTICS.powerSums = PowerSums;

const SQUARES = { kind: 'powerSums', power: 2 };
const sumOf = (values, power) => values.reduce((sum, value) => sum + value ** power, 0);

async function uploaded() {
  const traces = matrix(3000, 40);
  const files = dropped({ 'a.npy': npy('<i2', traces) });
  const capture = await openCapture({ files, transpose: false, ...ALTERNATE });
  return { source: { kind: 'capture', capture, selection: {} }, traces, classes: capture.classes };
}

async function simulated() {
  const setup = defaultSetup(requireDesign('comb-4qr'));
  const recorder = await nodeRecorder(setup);
  const classes = recorder.labels({ start: 0, end: 3000 });
  const traces = [...classes.keys()].map((start) => [
    ...recorder.samples({ start, end: start + 1 }).next().value,
  ]);
  recorder.free();
  return { source: await readRecording(setup, 3000), traces, classes };
}

function watchedPool() {
  const workers = [];
  const { platform } = poolInThisThread();
  const startWorker = (trapped) => workers[workers.push(platform.startWorker(trapped)) - 1];
  return { pool: new Pool({ ...platform, cores: 2, startWorker }), workers };
}

describe.each([
  ['uploaded', uploaded],
  ['simulated', simulated],
])('over %s traces', (_, make) => {
  test.each([1, 4])('a new statistic runs with %i jobs', async (jobs) => {
    const { source, traces, classes } = await make();
    waitForJobs(jobs);
    const { pool, workers } = watchedPool();
    const { result } = await runAndReport({ source, statistic: SQUARES }, pool, { jobs });
    const ofClass = (wanted) => traces.filter((_, index) => classes[index] === wanted).flat();
    expect(result).toEqual([sumOf(ofClass(0), 2), sumOf(ofClass(1), 2)]);
    expect(workers.filter(({ ended }) => !ended)).toEqual([]);
  });

  test('a histogram is the same with any number of jobs, and counts the first sample', async () => {
    const { source, traces, classes } = await make();
    const request = { source, statistic: { kind: 'histogram' } };
    const { result } = await runAndReport(request, poolInThisThread(), { jobs: 1 });
    waitForJobs(3);
    expect((await runAndReport(request, poolInThisThread(), { jobs: 3 })).result).toEqual(result);
    const { edges, counts } = result;
    const expected = counts.map((bins) => bins.map(() => 0));
    for (const [index, [value]] of traces.entries())
      expected[classes[index]][edges.findLastIndex((edge) => edge <= value)]++;
    expect(counts).toEqual(expected);
  });

  test('steps, pairs and the χ² test give what they give on the same traces in memory', async () => {
    const { source, traces, classes } = await make();
    const steps = ['dc', 'average:2'];
    const settings = { order: 1, pairs: {}, chi2: true };
    const cleaned = { ...source, ...(source.selection ? { selection: { steps } } : { steps }) };
    const request = { source: cleaned, statistic: { kind: 'tTest', ...settings } };
    const { result } = await runAndReport(request, poolInThisThread(), { jobs: 2 });
    const expected = await assess(Float64Array.from(traces.flat()), classes, {
      ...settings,
      steps,
    });
    expect([...result.pairs.t]).toEqual([...expected.pairs.t].map((t) => expect.closeTo(t, 3)));
    expect(result.chi2.log10p).toEqual(expected.chi2.log10p);
  });

  test('a paced run takes its time, and previews what it has read so far', async () => {
    const { source, traces, classes } = await make();
    const reports = [];
    const onSegment = progressReporter((progress) => reports.push(progress), { intervalMs: 0 });
    const startMs = performance.now();
    await runAndReport({ source, statistic: SQUARES }, poolInThisThread(), {
      onSegment,
      leastMs: 400,
    });
    expect(performance.now() - startMs).toBeGreaterThan(300);
    const [{ tracesDone, soFar }] = reports;
    const fixed = traces.slice(0, tracesDone).filter((_, index) => classes[index] === 0);
    expect(soFar.result[0]).toBe(sumOf(fixed.flat(), 2));
    expect(reports.at(-1)).toEqual({ tracesDone: 3000, traceCount: 3000 });
  });
});

test('runs share a pool, and one that fails leaves the others running', async () => {
  const { source } = await simulated();
  const broken = { ...source, netlist: Uint8Array.of(1, 2, 3) };
  const { pool, workers } = watchedPool();
  const endings = await Promise.allSettled(
    [broken, source, source].map((source, index) =>
      runAndReport({ source, statistic: SQUARES }, pool, { jobs: 2, turn: { index, count: 3 } }),
    ),
  );
  expect(endings.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(endings[1].value).toEqual(endings[2].value);
  expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
});

test('worker threads give a recording the result that this thread gives', async () => {
  const request = { source: (await simulated()).source, statistic: { kind: 'tTest', order: 3 } };
  expect(await runAndReport(request, new Pool(nodePlatform()), { jobs: 2 })).toEqual(
    await runAndReport(request, poolInThisThread()),
  );
});
