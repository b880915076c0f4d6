/** However a file stores its traces, they give the result that they give in a plain .npy. */
import { describe, expect, test, vi } from 'vitest';
import { planOf } from '../statistics/by-value/question.ts';
import { curvesOf, expectAlike, twoPassT } from '../statistics/test-support/oracle.ts';
import { addMatrix, hdf5File } from '../trace-files/formats/test-support/writeHdf5.ts';
import { matlab5, matlab73 } from '../trace-files/formats/test-support/writeMatlab.ts';
import { openCapture } from '../trace-files/index.ts';
import { openInputs } from '../trace-files/inputs/index.ts';
import { Inflation } from '../trace-files/io/inflation.ts';
import { dropped, matrix } from '../trace-files/test-support/captures.ts';
import { columnsOf, npy, zip } from '../trace-files/test-support/writers.ts';
import { runAndReport } from './run.ts';
import { poolInThisThread } from './same-thread/node.ts';

const T_TEST = { kind: 'tTest', order: 3 };
const mat = matlab5({ compress: true });
const classesFor = (count) => matrix(count, 1, 5).map(([value]) => value % 2);

async function captureOf(files, transpose = false) {
  const { 'labels.npy': labels, ...traces } = files;
  const classes = { kind: 'labels', file: dropped({ 'labels.npy': labels })[0] };
  return openCapture({ files: dropped(traces), classes, transpose });
}

async function resultOf(source, statistic = T_TEST, options = { jobs: 1 }) {
  const request = { source: { kind: 'capture', selection: {}, ...source }, statistic };
  return (await runAndReport(request, poolInThisThread(), options)).result;
}

describe('every option', async () => {
  const classes = classesFor(1100);
  const traces = matrix(1100, 120).map((row, at) => row.with(40, row[40] + 20 * classes[at]));
  const labels = { 'labels.npy': npy('|u1', classes) };
  const files = dropped({ 'plaintexts.npy': npy('|u1', matrix(1100, 16, 3)) });
  const gzip = (chunks) => ({ chunks, compression: 'gzip' });
  const hdf5 = (rows) => hdf5File((file) => addMatrix(file, 'traces', rows, '<d', gzip([50, 33])));
  const LAYOUTS = {
    'a deflated .npz': () => [{ 'a.npz': zip({ 'traces.npy': npy('<f8', traces) }, 1) }],
    'a .npy in Fortran order': () => [{ 'a.npy': npy('>f8', traces, { fortran: true }) }],
    'HDF5 with gzip': async () => [{ 'a.h5': await hdf5(traces) }],
    'transposed HDF5': async () => [{ 'a.h5': await hdf5(columnsOf(traces)) }, true],
    'MAT v5': () => [{ 'a.mat': mat.file(mat.matrix('traces', traces)) }],
    'MAT v7.3': async () => [
      { 'a.mat': await matlab73({ traces: [traces, 'double', '<d', gzip([7, 1100])] }) },
    ],
    'files in both orders': () => [
      Object.fromEntries(
        [0, 300, 340, 700].map((start, at, starts) => [
          `a${at}.npy`,
          npy('<f8', traces.slice(start, starts[at + 1]), { fortran: at !== 2 }),
        ]),
      ),
    ],
  };

  async function resultsOf(capture) {
    const inputs = await openInputs(capture, { files });
    const samples = { start: 30, end: 55 };
    const align = { window: samples, maxShift: 2, referenceTrace: 0 };
    const selection = { samples, traces: { start: 17, end: 1003 } };
    const plan = planOf({ bytes: { start: 0, end: 2 }, by: 'weight' }, 16);
    const attack = { kind: 'recovery', target: 'aes-first-round', inputWidth: 16 };
    return {
      whole: await resultOf({ capture }),
      selection: await resultOf({ capture, selection }),
      part: await resultOf({ capture, selection, part: { number: 2, count: 3 } }),
      steps: await resultOf({ capture, selection: { samples, steps: ['dc', 'average:2'] } }),
      aligned: await resultOf({ capture, selection: { samples, align } }),
      pairs: await resultOf({ capture, selection }, { ...T_TEST, pairs: {} }),
      chi2: await resultOf({ capture, selection }, { ...T_TEST, chi2: true }),
      snr: await resultOf({ capture, selection, inputs }, { kind: 'byValue', plan }),
      attack: await resultOf({ capture, selection, inputs }, attack),
    };
  }
  const expected = await resultsOf(await captureOf({ 'a.npy': npy('<f8', traces), ...labels }));

  test.each(Object.keys(LAYOUTS))('gives the same result on %s', async (name) => {
    const [contents, transpose] = await LAYOUTS[name]();
    const capture = await captureOf({ ...contents, ...labels }, transpose);
    const found = await resultsOf(capture);
    expectAlike(found, expected);
    expectAlike(await resultOf({ capture }, T_TEST, { jobs: 3 }), expected.whole);
    expectAlike(curvesOf(found.whole), twoPassT(traces, classes));
  });
});

describe('a pass by columns', () => {
  const labels = { 'labels.npy': npy('|u1', classesFor(400)) };
  const changed = (change) =>
    matrix(400, 30).map((row, trace) => row.map((value, sample) => change(value, trace, sample)));

  test.each([
    [
      'NaN or infinity at trace 7, sample 12',
      '<f4',
      (value, trace, sample) =>
        trace === 7 && sample >= 12 ? NaN : trace === 90 && sample === 3 ? Infinity : value,
    ],
    ['zero in trace 33', '<i2', (value, trace) => (trace === 33 ? 0 : value)],
    [
      'limit of its type in trace 5',
      '|i1',
      (value, trace, at) => (trace === 5 && at === 9 ? 127 : value),
    ],
    [
      'reaches 9000.0 in trace 399',
      '<i4',
      (value, trace, at) => (trace === 399 && at === 4 ? 9000 : value),
    ],
    ['constant at sample 8', '<f8', (value, _, sample) => (sample === 8 ? 0.1 : 1e6 + value)],
    [
      'level changes during the capture',
      '<f8',
      (value, trace) => value + 200 * Math.sin((Math.PI * trace) / 50),
    ],
  ])('warns: %s', async (warning, type, change) => {
    const [byRows, byColumns] = await Promise.all(
      [false, true].map(async (fortran) => {
        const capture = await captureOf({
          'a.npy': npy(type, changed(change), { fortran }),
          ...labels,
        });
        return resultOf({ capture, selection: { samples: { start: 2, end: 30 } } });
      }),
    );
    expect(byColumns.warnings.join()).toContain(warning);
    expectAlike(byColumns, byRows);
  });

  test('inflates a matrix once, and reports its progress', async () => {
    const traces = matrix(400, 1500);
    const capture = await captureOf({ 'a.mat': mat.file(mat.matrix('traces', traces)), ...labels });
    const pieces = vi.spyOn(Inflation.prototype, 'advance');
    const progress = [];
    const onSegment = (done, _, { isIncomplete = false }) => progress.push([done, isIncomplete]);
    const result = await resultOf({ capture }, T_TEST, { onSegment });
    const inflated = [...new Set(pieces.mock.contexts)].reduce((sum, { end }) => sum + end, 0);
    expect(inflated / (400 * 1500 * 8)).toBeCloseTo(1, 1);
    expect(progress).toEqual([
      [349, true],
      [400, true],
      [400, false],
    ]);
    const plain = await captureOf({ 'a.npy': npy('<f8', traces), ...labels });
    expectAlike(result, await resultOf({ capture: plain }));
  });
});
