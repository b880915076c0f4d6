import { describe, expect, test } from 'vitest';
import { hdf5File } from '../formats/test-support/writeHdf5.ts';
import { inspect, openCapture } from '../index.ts';
import { dropped, matrix, randomOf } from '../test-support/captures.ts';
import { chipWhisperer, columnsOf, npy, trs, zip } from '../test-support/writers.ts';
import { inspectInputs, openInputs } from './index.ts';
import { openInputsReader } from './reader.ts';

const COUNT = 40;
const TRACES = matrix(COUNT, 70);
const random = randomOf(5);
const ROWS = TRACES.map(() => Array.from({ length: 16 }, () => random(256)));
const NONE = { classes: { kind: 'none' } };
const PLAIN = { 'traces.npy': npy('<i2', TRACES) };
const hex = (row, between = '', prefix = '') =>
  row.map((byte) => prefix + byte.toString(16).padStart(2, '0')).join(between);
const lines = (line, end = '\n') => ROWS.map(line).join(end) + end;

async function open(contents, added, choice = {}) {
  const capture = await openCapture({ files: dropped(contents), ...NONE });
  return [capture, { files: dropped(added), ...choice }];
}

/** Reads out of order, as the jobs of a run do. */
async function rowsOf(contents, added = {}, choice = {}) {
  const [capture, chosen] = await open(contents, added, choice);
  const inputs = await openInputs(capture, chosen);
  const reader = await openInputsReader(capture.spec, inputs);
  const late = await reader.read({ start: 13, end: COUNT });
  const bytes = [...(await reader.read({ start: 0, end: 13 })), ...late];
  await reader.close();
  return TRACES.map((_, row) => bytes.slice(row * inputs.width, (row + 1) * inputs.width));
}

const questionOf = async (...given) => (await inspectInputs(...(await open(...given)))).question;

test('traces that nothing splits can be opened without classes', async () => {
  const files = dropped({ ...PLAIN, 'inputs.npy': npy('|u1', ROWS) });
  const { question } = await inspect({ files });
  const { capture } = await inspect({ files, ...question.answers.at(-1).choices });
  expect(capture.classCounts).toEqual([0, COUNT]);
  expect(capture.manifest.files[0]).not.toHaveProperty('class');
});

describe('a file of inputs gives the same bytes', () => {
  test.each([
    ['as uint8', 'pt.npy', npy('|u1', ROWS)],
    [
      'as signed bytes',
      'pt.npy',
      npy(
        '|i1',
        ROWS.map((row) => row.map((byte) => (byte << 24) >> 24)),
      ),
    ],
    ['as doubles', 'pt.npy', npy('<f8', ROWS)],
    ['with a column for each trace', 'pt.npy', npy('|u1', columnsOf(ROWS))],
    ['as raw bytes', 'pt.bin', Uint8Array.from(ROWS.flat())],
    ['as hex', 'pt.txt', lines((row) => hex(row))],
    [
      'as hex from Windows',
      'pt.txt',
      `\ufeff${lines((row) => `0x${hex(row).toUpperCase()}`, '\r\n')}`,
    ],
    ['as hex with spaces', 'pt.txt', lines((row) => hex(row, ' '))],
    ['as hex with colons', 'pt.txt', lines((row) => hex(row, ':'))],
    ['as a list in C', 'pt.txt', lines((row) => hex(row, ', ', '0x'))],
    ['as decimal CSV', 'pt.csv', lines((row) => row.join())],
    ['as CSV from pandas', 'pt.csv', `,plaintext\n${lines((row, at) => `${at},${hex(row)}`)}`],
    ['as lists from Python', 'pt.txt', lines((row) => `[${row.join(', ')}]`)],
  ])('%s', async (_, name, content) => {
    expect(await rowsOf(PLAIN, { [name]: content })).toEqual(ROWS);
  });

  test('as a series, paired with the trace files by number', async () => {
    const halves = (name, descr, rows) => ({
      [`${name}_10.npy`]: npy(descr, rows.slice(25)),
      [`${name}_9.npy`]: npy(descr, rows.slice(0, 25)),
    });
    expect(await rowsOf(halves('traces', '<i2', TRACES), halves('pt', '|u1', ROWS))).toEqual(ROWS);
  });

  test('as a series of which only the first file is named', async () => {
    const contents = { 'pt_1.npy': npy('|u1', ROWS.slice(25)) };
    contents['traces_0.npy'] = npy('<i2', TRACES.slice(0, 25));
    contents['traces_1.npy'] = npy('<i2', TRACES.slice(25));
    expect(await rowsOf(contents, { 'pt_0.npy': npy('|u1', ROWS.slice(0, 25)) })).toEqual(ROWS);
  });

  test('as numbered columns that were sorted by name', async () => {
    const order = ROWS[0].map((_, byte) => byte).sort();
    const table = `${order.map((byte) => `pt${byte}`).join()}\n${lines((row) => order.map((byte) => row[byte]).join())}`;
    expect(await rowsOf(PLAIN, { 'pt.csv': table })).toEqual(ROWS);
  });

  test('when its first byte counts the traces', async () => {
    const rows = ROWS.map((row, at) => row.with(0, at));
    expect(await rowsOf(PLAIN, { 'pt.csv': rows.join('\n') })).toEqual(rows);
  });
});

describe('a field of the trace files', () => {
  test('is found by the end of its name in an HDF5 group', async () => {
    const file = await hdf5File((root) => {
      const data = Int8Array.from(TRACES.flat());
      root.create_dataset({ name: 'traces', data, shape: [COUNT, 70] });
      const group = root.create_group('metadata');
      for (const name of ['plaintext', 'key']) {
        const bytes = Uint8Array.from(ROWS.flat(), (byte) => (name === 'key' ? 7 : byte));
        group.create_dataset({ name, data: bytes, shape: [COUNT, 16] });
      }
    });
    expect(await rowsOf({ 'a.h5': file }, {}, { parts: [{ field: 'plaintext' }] })).toEqual(ROWS);
  });

  test('is cut to a range of bytes', async () => {
    const file = trs(TRACES, { data: ROWS.map((row) => [1, 2, ...row, 3]) });
    const choice = { parts: [{ field: 'data' }], bytes: { start: 2, end: 18 } };
    expect(await rowsOf({ 'a.trs': file }, {}, choice)).toEqual(ROWS);
  });

  test('spans the segments of a ChipWhisperer project', async () => {
    const segment = (start, end) => ({
      traces: TRACES.slice(start, end),
      textin: ROWS.slice(start, end),
    });
    const project = chipWhisperer([segment(0, 22), segment(22, COUNT)]);
    expect(await rowsOf(project, {}, { parts: [{ field: 'textin' }] })).toEqual(ROWS);
  });

  test('is joined with others, and a word gives its lowest byte first', async () => {
    const counters = ROWS.map((_, at) => at);
    const file = zip({
      ...PLAIN,
      'counter.npy': npy('<u4', counters),
      'nonce.npy': npy('|u1', ROWS),
    });
    const parts = [{ field: 'counter' }, { field: 'nonce' }];
    const expected = ROWS.map((row, at) => [at, 0, 0, 0, ...row]);
    expect(await rowsOf({ 'a.npz': file }, {}, { parts })).toEqual(expected);
  });
});

describe('nothing is guessed', () => {
  test('between two fields', async () => {
    const file = zip({ ...PLAIN, 'pt.npy': npy('|u1', ROWS), 'ct.npy': npy('|u1', ROWS) });
    const { answers } = await questionOf({ 'a.npz': file }, {});
    expect(answers.map(({ label }) => label).sort()).toEqual(['ct in a.npz', 'pt in a.npz']);
  });

  test.each([
    [{ 'pt.npy': npy('|u1', ROWS.slice(1)) }, /39 inputs, but there are 40 traces/],
    [{ 'pt.npy': npy('<f8', ROWS.with(7, ROWS[7].with(2, 0.5))) }, /trace 7 holds “0.5”/],
    [{ 'pt.txt': lines((row, at) => hex(row).slice(at === 39 ? 1 : 0)) }, /31 to 32 hex digits/],
  ])('about faulty inputs %#', async (added, message) => {
    expect((await questionOf(PLAIN, added)).text).toMatch(message);
  });

  test('about rows that are out of order', async () => {
    const rows = ROWS.map((row, at) => `${at ^ 1},${hex(row)}`).join('\n');
    const { text } = await questionOf(PLAIN, { 'pt.csv': `trace,plaintext\n${rows}` });
    expect(text).toMatch(/not in the order/);
  });
});

test.each(['labels.npy', 'y.npy'])('the classes in %s are not offered as inputs', async (name) => {
  const labelled = {
    ...PLAIN,
    [name]: npy(
      '|u1',
      ROWS.map(([first]) => [first % 2]),
    ),
  };
  async function found(contents) {
    const files = dropped(contents);
    const classes = { kind: 'labels', file: files.find(({ path }) => path === name) };
    return inspectInputs(await openCapture({ files, classes }), {});
  }
  expect(await found(labelled)).toMatchObject({ offers: [], question: { answers: [] } });
  const { offers, inputs } = await found({ ...labelled, 'pt.npy': npy('|u1', ROWS) });
  expect([offers.length, inputs.width]).toEqual([1, 16]);
});
