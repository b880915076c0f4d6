import { describe, expect, test } from 'vitest';
import {
  capture,
  datasetIn,
  fieldIn,
  numbersOf,
  opened,
  readDamaged,
  turned,
  valuesOf,
} from '../test-support/contents.ts';
import { textFormat } from './index.ts';
import { scaleOf } from './units.ts';

const { traces, codes, labels } = capture();
const digits = labels.map(String);
const words = labels.map((label) => (label ? 'random' : 'fixed'));
const numbers = [...traces[0].keys()];
const lines = (rows) => rows.map((row) => `${[row].flat().join()}\n`).join('');
const open = (text, context) => opened(textFormat, Buffer.from(text), context);
const firstDataset = async (text, context) => numbersOf((await open(text, context)).datasets[0]);
const lastField = async (text) => valuesOf((await open(text, { purpose: 'labels' })).fields.at(-1));
const indexed = (rows) => rows.map((row, at) => [at, row].flat());

function inBatches(rows, size, write) {
  const starts = [...rows.keys()].filter((at) => at % size === 0);
  return starts.map((at) => write(rows.slice(at, at + size), at)).join('');
}

describe.each([1, 2, 7, 23])('a heading above every %i rows', (size) => {
  const names = numbers.map((at) => `s${at}`);
  test.each(
    Object.entries({
      numbers: (rows) => lines([numbers, ...rows]),
      'numbers and an index': (rows) => lines([['', ...numbers], ...indexed(rows)]),
      names: (rows) => lines([names, ...rows]),
      'names and an index': (rows) => lines([['', ...names], ...indexed(rows)]),
      'byte-order marks': (rows) => `\ufeff${lines([numbers, ...rows])}`,
      'a dated title': (rows, at) => lines(['Capture', `Saved at 10:${at}`, names, ...rows]),
      'another spelling': (rows, at) =>
        lines([at ? names.map((name) => ` "${name.toUpperCase()}"`) : names, ...rows]),
      'only later': (rows, at) => lines(at ? [numbers, ...rows] : rows),
    }),
  )('%s', async (_, write) => {
    const file = await open(inBatches(traces, size, write));
    expect(await datasetIn(file, 'table')).toEqual(traces);
    expect([file.index, file.fields]).toEqual([undefined, []]);
  });

  test.each(['label', 'kind', '0'])('labels headed %s', async (name) => {
    for (const values of [words, digits]) {
      const withIndex = (rows) => lines([['', name], ...indexed(rows)]);
      expect(await lastField(inBatches(values, size, withIndex))).toEqual(values);
      if (name === '0' && values === digits) continue;
      expect(await lastField(inBatches(values, size, (rows) => lines([name, ...rows])))).toEqual(
        values,
      );
    }
  });
});

test('a repeated heading is found on any page', async () => {
  const large = capture(9000, 10).traces;
  const [dataset] = (await open(inBatches(large, 4000, (rows) => lines([numbers, ...rows]))))
    .datasets;
  expect(dataset.rows).toBe(9000);
  expect(await numbersOf(dataset, [7990, 8010])).toEqual(large.slice(7990, 8010));
});

describe('the first label', () => {
  test.each(['random.', 'fixd', '1?'])('%s is no heading', async (odd) => {
    const values = (odd === '1?' ? digits : words).with(0, odd);
    expect(await lastField(lines(values))).toEqual(values);
    expect(await lastField(lines(['label', ...values]))).toEqual(values);
    expect(await lastField(lines(['trace,label', ...indexed(values)]))).toEqual(values);
    expect(await lastField(lines(indexed(values)))).toEqual(values);
  });

  test.each(['class', 'mode'])('%s is a heading above labels that begin with it', async (name) => {
    const values = labels.map((label) => name + label);
    expect(await lastField(lines([name, ...values]))).toEqual(values);
  });

  test('fixed is a heading above True and False', async () => {
    expect(await lastField(lines(['fixed', ...labels.map(Boolean)]))).toEqual(digits);
  });

  test('0 heads a series only if it is unlike the labels', async () => {
    expect(await lastField(lines([0, ...labels.map((label) => label.toFixed(1))]))).toEqual(digits);
    expect(
      await lastField(lines([0, ...labels.map((label) => (label ? 'True' : 'False'))])),
    ).toEqual(digits);
    expect(await lastField(lines([0, ...labels]))).toEqual(['0', ...digits]);
    const volts = numbers.map((at) => Math.sin(at + 1));
    expect(await firstDataset(lines([0, ...volts]))).toEqual([volts]);
  });
});

describe('units', () => {
  const scope = (unit) => `Time (s),CH1 (${unit})\n${lines(indexed([2e6, 4e6, 1e6, 3e6, 8e6]))}`;

  test.each([
    ['CH1 (mV)', 1e-3, 'V'],
    ['CH1 [µA]', 1e-6, 'A'],
    ['power_nW', 1e-9, 'W'],
    ['CH1 (millivolts)', 1e-3, 'V'],
    ['CH1 (dBV)', 1, 'dBV'],
    ['CH1 (MV)', 1, 'MV'],
    ['CH1 (raw)', 1, undefined],
    ['Channel A', 1, undefined],
  ])('%s', (heading, gain, unit) => {
    expect(scaleOf(heading)).toEqual({ gain, unit });
  });

  test('µV is converted, or refused where µ cannot be decoded', async () => {
    const [dataset] = (await open(scope('µV'))).datasets;
    expect([dataset.unit, await numbersOf(dataset)]).toEqual(['V', [[2, 4, 1, 3, 8]]]);
    for (const text of [scope('µV'), scope('V').replace(' (V)', '\nµs,µV')]) {
      await expect(firstDataset(Buffer.from(text, 'latin1'))).rejects.toThrow(/unit.*UTF-8/);
    }
  });

  test('each trace of a table has its own', async () => {
    const text = 'trace0 (V),trace1 (mV)\n1.5,2000\n2.5,500\n0.5,1000\n';
    expect(await firstDataset(text)).toEqual([
      [1.5, 2.5, 0.5],
      [2, 0.5, 1],
    ]);
  });
});

test.each([
  '"Channel Data","CH 1","CH 2"\n"Probe = ",10,10\n"Inverted = ","NO","NO"\n"Time (s)","Voltage (V)","Voltage (V)"',
  'Time,CH 1,CH 2\nProbe,10,1\nUnit,V,V\nOffset,0.25,0.5',
  'Source,CH 1,CH 2\nRange:,2,2\nCoupling,DC,DC',
])('settings below the names of channels: %j', async (top) => {
  const rows = turned(traces.slice(0, 2)).map((row, at) => [`${at}E-9`, ...row]);
  const file = await open(`Points =,10,\n${top}\n${lines(rows)}`);
  expect(await datasetIn(file, 'CH 1')).toEqual([traces[0]]);
  expect(await datasetIn(file, 'CH 2')).toEqual([traces[1]]);
});

const long = traces.flatMap((row, trace) =>
  row.map((value, at) => [trace, at, value, labels[trace]]),
);
const longText = (rows) => lines(['trace,sample,value,label', ...rows]);
const sequence = (heading, rows) =>
  `LECROYWR,1,Waveform\nSegments,24,SegmentSize,10\nSegment,TrigTime,TimeSinceSegment1\n#1,today,0\n${heading}\n${lines(rows)}`;
const timed = long.map(([, at, value]) => [`${at}e-9`, value]);

describe('a row for each sample', () => {
  test.each(
    Object.entries({
      'long form': longText(long),
      'with pandas’ index': lines([',trace,sample,value,label', ...indexed(long)]),
      'other names and order': lines([
        'label,time,power,trace_id',
        ...long.map(([trace, at, value, label]) => [label, at / 4, value, trace]),
      ]),
      appended: inBatches(long, 10, longText),
    }),
  )('%s', async (_, text) => {
    const file = await open(text);
    expect(file.datasets).toHaveLength(1);
    expect(await numbersOf(file.datasets[0])).toEqual(traces);
    expect(await numbersOf(file.datasets[0], [3, 5], [2, 4])).toEqual(
      traces.slice(3, 5).map((row) => row.slice(2, 4)),
    );
    expect(await fieldIn(file, 'label')).toEqual(digits);
    expect(await valuesOf(file.index)).toEqual([...labels.keys()].map(String));
  });

  test('LeCroy’s segments are traces', async () => {
    expect(await firstDataset(sequence('Time,Ampl', timed))).toEqual(traces);
    expect(await firstDataset(sequence('Ampl', traces.flat()))).toEqual(traces);
  });
});

describe('a list in a cell', () => {
  const table = (write, rows = codes) =>
    lines(['label,trace', ...rows.map((row, at) => [labels[at % 24], write(row)])]);
  const wrapped = (row) =>
    `"[ ${row.map((code, at) => code + (at % 4 === 3 ? '\n' : ' ')).join(' ')}]"`;
  test.each(
    Object.entries({
      list: (row) => `"[${row.join(', ')}]"`,
      bare: (row) => `[${row.join(', ')}]`,
      'NumPy scalars': (row) => `"[${row.map((code) => `np.int16(${code})`).join(', ')}]"`,
      wrapped,
    }),
  )('%s', async (_, write) => {
    const file = await open(table(write));
    expect(await datasetIn(file, 'trace')).toEqual(codes);
    expect(await fieldIn(file, 'label')).toEqual(digits);
  });

  test.each(['utf8', 'utf16le'])('wrapped over many lines and pages of %s', async (encoding) => {
    const large = capture(150, 900).codes;
    expect(await firstDataset(Buffer.from(`\ufeff${table(wrapped, large)}`, encoding))).toEqual(
      large,
    );
  });

  test('an abbreviated or ragged one is refused', async () => {
    await expect(firstDataset(table(() => '[1 2 3 ... 7 8 9]'))).rejects.toThrow('abbreviated');
    await expect(firstDataset(table(wrapped, codes.with(5, [1, 2])))).rejects.toThrow(
      'list of 2 values',
    );
  });

  test.each([table(wrapped), longText(long), sequence('Time,Ampl', timed)])(
    '%#: survives damage',
    async (text) => {
      expect(await readDamaged(textFormat, new Uint8Array(Buffer.from(text)), 150)).toBeGreaterThan(
        10,
      );
    },
  );
});

const octave = (name, rows) =>
  `# name: ${name}\n# type: matrix\n# rows: ${rows.length}\n# columns: 10\n${lines(rows).replaceAll(',', ' ')}\n\n`;

test('Octave’s text is read if it is one matrix', async () => {
  expect(await firstDataset(octave('traces', traces))).toEqual(traces);
});

test.each([
  [/Octave.*-v7/, octave('fixed', traces) + octave('random', traces)],
  [/JSON/, JSON.stringify({ traces })],
  [/JSON/, JSON.stringify(traces)],
  [/JSON/, JSON.stringify(traces, null, 1)],
  [/as Python prints/, '[[1 2 3]\n [4 5 6]]'],
  [/as Python prints/, '[1 2 3\n 4 5]\n[1 2 3\n 4 5]\n'],
  [/UTF-16.*byte-order mark/, Buffer.from(lines(traces), 'utf16le')],
  [/UTF-16.*byte-order mark/, Buffer.from(lines(capture(2, 900).traces), 'utf16le').swap16()],
  [/long form.*not together/, longText(long.toSorted((a, b) => a[1] - b[1]))],
  [/long form.*not whole traces/, longText(long.toSpliced(33, 1))],
  [/“trace”, changes after 9.*long form/, longText([...long.toSpliced(33, 1), long.at(-1)])],
  [/“sample”, goes from 4 to 4/, longText(long.with(33, long[34]))],
  [/“label”, changes/, longText(long.with(33, long[33].with(3, 7)))],
  [/long form.*Head the columns/, lines(long)],
  [/24 segments of 10 samples.*239/, sequence('Time,Ampl', timed.slice(1))],
  [
    /heading comes again on line 12/,
    inBatches(traces.flat(), 10, (rows) => lines(['Ampl', ...rows])),
  ],
])('refusal %#: %s', async (message, text) => {
  await expect(firstDataset(text)).rejects.toThrow(message);
});
