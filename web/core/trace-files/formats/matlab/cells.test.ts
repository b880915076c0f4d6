import { expect, test } from 'vitest';
import { load } from '../../test-support/captures.ts';
import { capture, onlySource, turned } from '../test-support/contents.ts';
import { matlab5, matlab73Cells } from '../test-support/writeMatlab.ts';

const { codes, traces, labels } = capture();
const whole = { traces, classes: labels };
const pairs = traces.map((row, at) => [row, [labels[at]]]);
const m = matlab5();

function matlab5Cells(rows) {
  const elements = turned(rows)
    .flat()
    .map((vector) => m.matrix('', [vector]));
  return m.file(m.array('data', 1, [rows.length, rows[0].length], elements));
}

test.each([matlab5Cells, matlab73Cells])(
  'cells of trace and label, either way round: %#',
  async (write) => {
    expect(await load({ 'a.mat': await write(pairs) })).toMatchObject(whole);
    expect(await load({ 'a.mat': await write(turned(pairs)) })).toMatchObject(whole);
  },
);

test('two columns of traces are not pooled', async () => {
  const { datasets } = await onlySource({ a: matlab5Cells(traces.map((row) => [row, row])) });
  expect(datasets).toMatchObject([
    { name: 'data{:,1}', rows: 24 },
    { name: 'data{:,2}', rows: 24 },
  ]);
});

test('a file for each trace has its label as a number or a word', async () => {
  for (const labelOf of [
    (label) => m.matrix('label', [[label]]),
    (label) => m.text('label', [label ? 'random' : 'fixed']),
  ]) {
    const files = traces.map((row, at) => [
      `t${at}.mat`,
      m.file(m.matrix('trace', [row]), labelOf(labels[at])),
    ]);
    expect(await load(Object.fromEntries(files))).toMatchObject(whole);
  }
});

test('doubles that are stored as integers are still floating-point numbers', async () => {
  const [int16Type, int16Class] = [3, 10];
  const data = m.file(m.matrix('a', codes, int16Type), m.matrix('b', codes, int16Type, int16Class));
  const { datasets } = await onlySource({ a: data });
  expect(datasets.map(({ unit }) => unit)).toEqual(['floating-point numbers', undefined]);
});
