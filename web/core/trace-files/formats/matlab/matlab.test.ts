import { describe, expect, test, vi } from 'vitest';
import { wholeOf } from '../../crop.ts';
import { memoryBytes } from '../../io/wrappers.ts';
import { traceReader } from '../../reading/reader.ts';
import { rowsFrom } from '../../test-support/captures.ts';
import {
  capture,
  datasetIn,
  fieldIn,
  numbersOf,
  opened,
  readDamaged,
  turned,
} from '../test-support/contents.ts';
import { matlab4, matlab5, matlab73 } from '../test-support/writeMatlab.ts';
import { matlabFormat } from './index.ts';

const { codes, traces, labels } = capture();
const digits = labels.map(String);
const words = labels.map((label) => (label ? 'random' : 'fixed'));
const open = (data) => opened(matlabFormat, data);

function everyKind(options) {
  const m = matlab5(options);
  return m.file(
    m.matrix('traces', traces),
    m.matrix('narrow', codes, 1),
    m.matrix('y', turned([labels]), 2),
    m.matrix('scalar', [[3]], 2),
    m.text(
      'padded',
      words.map((word) => word.padEnd(6)),
    ),
    m.text('characters', [digits.join('')]),
    m.cell(
      'words',
      words.map((word) => m.text('', [word])),
    ),
    m.struct('set', [{ inner: m.struct('', [{ power: m.matrix('', codes, 3) }]) }]),
    m.struct(
      'each',
      codes.map((row, at) => ({
        wave: m.matrix('', [row], at % 2 ? 1 : 9),
        y: m.matrix('', [[labels[at]]], 2),
      })),
    ),
  );
}

describe.each([{}, { bigEndian: true }, { compress: true }, { bigEndian: true, compress: true }])(
  'version 5, %j',
  (options) => {
    test('gives every kind of variable', async () => {
      const file = await open(everyKind(options));
      expect(await datasetIn(file, 'traces')).toEqual(traces);
      for (const name of ['narrow', 'set.inner.power', 'each.wave'])
        expect(await datasetIn(file, name)).toEqual(codes);
      for (const name of ['y', 'characters', 'each.y'])
        expect(await fieldIn(file, name)).toEqual(digits);
      for (const name of ['padded', 'words']) expect(await fieldIn(file, name)).toEqual(words);
    });

    test('survives damage', async () => {
      expect(await readDamaged(matlabFormat, everyKind(options), 150)).toBeGreaterThan(20);
    });
  },
);

describe('a large compressed matrix', () => {
  const large = capture(300, 200).traces;
  const m = matlab5({ compress: true });
  const data = m.file(m.matrix('traces', large));

  test('is read in any order', async () => {
    const [dataset] = (await open(data)).datasets;
    expect(dataset.sequential).toBe(true);
    for (const start of [250, 0, 100]) {
      const part = large.slice(start, start + 50).map((row) => row.slice(20, 180));
      expect(await numbersOf(dataset, [start, start + 50], [20, 180])).toEqual(part);
    }
  });

  test('is not inflated again for every few rows', async () => {
    const bytes = memoryBytes('test', data);
    const reads = vi.spyOn(bytes, 'readInto');
    const [dataset] = (await open(bytes)).datasets;
    for (let row = 0; row < 300; row += 10) await numbersOf(dataset, [row, row + 10]);
    const total = reads.mock.calls.reduce((sum, [target]) => sum + target.length, 0);
    expect(total).toBeLessThan(data.length * 6);
  });

  test('has its checksum verified, even for a window', async () => {
    const damaged = data.with(-1, data.at(-1) ^ 1);
    const part = {
      path: 'a.mat',
      dataset: 'traces',
      size: [300, 200],
      traceCount: 300,
      bySample: true,
    };
    const crop = wholeOf({ rows: 300, columns: 200 });
    const layout = { parts: [{ ...part, crop }], sampleCount: 200 };
    const reader = traceReader(
      layout,
      () => ({}),
      () => open(damaged),
    );
    const corner = { start: 0, end: 5 };
    await rowsFrom(reader, corner, corner);
    await expect(reader.close()).rejects.toThrow('checksum');
  });
});

test('plaintexts give a value for each trace, whichever way they lie', async () => {
  const m = matlab5();
  const plaintexts = labels.map((label, at) => [label * at, 7, 9]);
  const file = await open(
    m.file(m.matrix('t', traces), m.matrix('a', plaintexts), m.matrix('b', turned(plaintexts))),
  );
  for (const name of ['a', 'b']) expect(await fieldIn(file, name)).toEqual(plaintexts.map(String));
});

test('what cannot be read is listed, and says why', async () => {
  const m = matlab5();
  const file = await open(
    m.file(
      m.matrix('z', traces, 9, 0x806),
      m.array('cube', 6, [2, 3, 4], [m.part(2, Array(24).fill(1))]),
      m.cell('ragged', [m.matrix('', [[1, 2, 3]]), m.matrix('', [[1, 2]])]),
    ),
  );
  await expect(datasetIn(file, 'z')).rejects.toThrow('test: “z” is complex');
  await expect(datasetIn(file, 'cube')).rejects.toThrow('2 × 3 × 4');
  await expect(datasetIn(file, 'ragged')).rejects.toThrow(/ragged\{2\}” has 2 values.* has 3/);
});

test('a cut file and an absurd shape are refused with their numbers', async () => {
  const m = matlab5();
  await expect(open(m.file(m.matrix('t', traces)).slice(0, 1000))).rejects.toThrow(
    'test is cut short: it needs 2,104 bytes and has 1,000',
  );
  await expect(open(m.file(m.array('t', 6, [2e9, 2e9], [m.part(9, [1])])))).rejects.toThrow(
    /2,000,000,000 × 2,000,000,000 values .* holds 8 bytes/,
  );
});

test('version 4', async () => {
  const data = matlab4({ A: turned([traces[0]]), Tinterval: [[0.5]], traces });
  const file = await open(data);
  expect(await datasetIn(file, 'A')).toEqual([traces[0]]);
  expect(await datasetIn(file, 'traces')).toEqual(traces);
  expect(await readDamaged(matlabFormat, data, 300)).toBeGreaterThan(20);
});

test('version 7.3 has the shapes that MATLAB shows', async () => {
  const data = await matlab73({
    traces: [traces, 'double', '<d'],
    y: [turned([labels]), 'logical', '<B'],
    text: [[[...Buffer.from(digits.join(''))]], 'char', '<H'],
  });
  const file = await open(data);
  expect(file.format).toBe('MATLAB v7.3');
  expect(await datasetIn(file, 'traces')).toEqual(traces);
  for (const name of ['y', 'text']) expect(await fieldIn(file, name)).toEqual(digits);
  expect(await readDamaged(matlabFormat, data, 60)).toBeGreaterThan(5);
});
