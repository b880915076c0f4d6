import fc from 'fast-check';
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

const { traces, labels } = capture();
const digits = labels.map(String);
const words = labels.map((label) => (label ? 'random' : 'fixed'));
const numbers = traces[0].map((_, at) => at);
const lines = (rows, separator = ',') =>
  rows.map((row) => `${[row].flat().join(separator)}\n`).join('');
const open = (text, context) => opened(textFormat, Buffer.from(text), context);
const onlyDataset = async (text) => numbersOf((await open(text)).datasets[0]);
const labelled = (rows, classes) => [
  ['label', ...rows[0].map((_, at) => `s${at}`)],
  ...rows.map((row, at) => [classes[at], ...row]),
];
const table = labelled(traces, labels);
const clean = lines(table);
const withLine = (at, line) => lines(table.with(at, line));

describe('a table as spreadsheets save it', () => {
  const european = lines(table, ';').replaceAll('.', ',');
  const quoted = (text) => text.replace(/[^;\n]+/g, '"$&"').replaceAll(';', ',');
  test.each(
    Object.entries({
      clean,
      'byte-order mark and CRLF': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
      'returns alone': clean.replaceAll('\n', '\r'),
      'UTF-16': Buffer.from(`\ufeff${lines(table, '\t')}`, 'utf16le'),
      'UTF-16, big-endian': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(`Größe in µV\n${clean}`, 'latin1'),
      'decimal commas': european,
      'quoted decimal commas': quoted(european),
      'declared separator': `sep=;\n${european}`,
      'aligned with spaces': lines(table, '   '),
      'titles and blank rows': `Capture 7,,,\nExported,2024\n\n${clean.replace('\n0', '\n,,,\n \n0')}\n\n`,
      units: lines(table.toSpliced(1, 0, ['', ...numbers.map(() => 'V')])),
      'trailing separators': clean.replaceAll('\n', ',\n'),
      'typographic minus': clean.replaceAll('-', '−'),
      'labels with points': clean.replace(/^(\d),/gm, '$1.0,'),
      total: `${clean}Total,${numbers}\n`,
      'NumPy’s commented header': `# ${clean}`,
    }),
  )('%s', async (_, text) => {
    const file = await open(text);
    expect(await datasetIn(file, 'table')).toEqual(traces);
    expect(await fieldIn(file, 'label')).toEqual(digits);
  });
});

describe('indices, headers and labels are never samples', () => {
  const indexed = (rows) => rows.map((row, at) => [at, ...row]);
  const times = numbers.map((at) => at * 2e-9);
  const byTime = turned(traces).map((row, at) => [times[at], ...row]);
  test.each(
    Object.entries({
      bare: [traces],
      pandas: [[['', ...numbers], ...indexed(traces)]],
      'pandas without an index': [[numbers, ...traces]],
      'pandas without a header': [indexed(traces)],
      'times as a header': [[times, ...traces]],
      'label last': [
        [[...numbers, 'Class'], ...traces.map((row, at) => [...row, labels[at]])],
        'Class',
      ],
      'pandas indexed by class': [
        [['', ...numbers], ...traces.map((row, at) => [labels[at], ...row])],
        'column 1',
      ],
      'other columns': [
        table.map((row, at) => [...row, at ? 20 + (at % 3) : 'temperature', at ? 'ok' : 'note']),
        'label',
      ],
      'time column': [[['time', ...labels.keys()], ...byTime]],
      'label row': [turned(table), 'label'],
      'classes as headings': [[['', ...labels], ...byTime], 'header'],
    }),
  )('%s', async (_, [rows, field]) => {
    const file = await open(lines(rows));
    expect(await datasetIn(file, 'table')).toEqual(traces);
    if (field) expect(await fieldIn(file, field)).toEqual(digits);
  });
});

describe('what is left to the caller', () => {
  const ids = labels.map((_, at) => String(at));

  test('an unnamed column of two values stays, and is titled as the file counts', async () => {
    const rows = traces.map((row, at) => [labels[at], ...row]);
    const { datasets, index } = await open(lines(rows.map((row, at) => [at, ...row])));
    expect(await numbersOf(datasets[0])).toEqual(rows);
    expect(datasets[0].columnTitle(0)).toBe('column 2');
    expect(await valuesOf(index)).toEqual(ids);
  });

  test('keepIndex leaves nothing out for its values', async () => {
    for (const rows of [[numbers, ...traces], traces.map((row, at) => [at, ...row])]) {
      expect(await datasetIn(await open(lines(rows), { keepIndex: true }), 'table')).toEqual(rows);
    }
  });

  test.each([
    [',label\n', 'index', ['label']],
    ['trace_id,label\n', 'trace_id', ['trace_id', 'label']],
    ['#,label\n', '#', ['#', 'label']],
    ['', 'index', ['column 1', 'column 2']],
  ])('a label table headed %j has an index', async (heading, name, names) => {
    const { index, fields } = await open(heading + lines([...labels.entries()]), {
      purpose: 'labels',
    });
    expect([index.name, await valuesOf(index)]).toEqual([name, ids]);
    expect(fields.map((field) => field.name)).toEqual(names);
  });

  test('unnamed file names and labels are both fields', async () => {
    const file = await open(lines(labels.map((label, at) => [`t${at}.npy`, label])), {
      purpose: 'labels',
    });
    expect(await fieldIn(file, 'column 1')).toEqual(ids.map((id) => `t${id}.npy`));
    expect(await fieldIn(file, 'column 2')).toEqual(digits);
  });
});

describe('one trace from an oscilloscope', () => {
  const [volts] = capture(1, 40).traces;
  const body = (row, separator) =>
    lines(
      volts.map((volt, at) => row(volt, (at * 2e-9).toExponential(3), at)),
      separator,
    );
  const pairs = body((volt, time) => [time, volt]);
  test.each(
    Object.entries({
      Tektronix: `Model,MDO3014\nSample Interval,2e-09\nRecord Length,40\n,\nLabel,\nTIME,CH1\n${pairs}`,
      'older Tektronix': body((volt, time, at) => [
        ['Record Length,40,', 'Source,CH1,'][at] ?? ',,',
        time,
        volt,
        '',
      ]),
      Rigol: `X,CH1,Start,Increment,\nSequence,Volt,-3e-08,2e-09,\n${body((volt, _, at) => [at, volt, ''])}`,
      'PicoScope, in mV': `Time;Channel A\n(us);(mV)\n\n${body((volt, time) => [time, volt * 1000], ';').replaceAll('.', ',')}`,
      Keysight: `x-axis,1\nsecond,Volt\n${pairs}`,
      'no header': pairs,
      'values alone': lines(volts),
    }),
  )('%s', async (_, text) => {
    const { datasets } = await open(text);
    expect(datasets).toMatchObject([{ rows: 1, rowsAreTraces: true }]);
    expect((await numbersOf(datasets[0]))[0]).toEqual(
      volts.map((volt) => expect.closeTo(volt, 12)),
    );
  });

  test('each channel is a dataset, and over-range is infinite', async () => {
    const file = await open('Time,Channel A,Channel B\n(s),(V),(V)\n0,1,∞\n1,2,-∞\n2,3,5\n3,4,6\n');
    expect(await datasetIn(file, 'Channel B')).toEqual([[Infinity, -Infinity, 5, 6]]);
  });

  test('a damaged first value is reported, and not taken for a heading', async () => {
    const text = `Time,Ampl\n${pairs.replace(/,.*/, ',#DIV/0!')}`;
    await expect(onlyDataset(text)).rejects.toThrow('line 2, column “Ampl”, holds “#DIV/0!”');
  });

  test('several captures in a row are refused', async () => {
    await expect(onlyDataset(`Time,Ampl\n${pairs}${pairs}`)).rejects.toThrow(/line 42.*goes back/);
  });
});

describe('label files', () => {
  const hex = labels.map((label, at) =>
    (label ? `${(160 + at).toString(16)}e1ff3c` : '00000012').repeat(4),
  );
  test.each(
    Object.entries({
      'a line each': [lines(labels), digits],
      FOBOS: [digits.join(''), digits],
      'a Python list': [`[${labels.join(', ')}]`, digits],
      'NumPy’s savetxt': [lines(labels.map((label) => label.toExponential(18))), digits],
      booleans: [lines(['leaks', ...labels.map((label) => (label ? 'TRUE' : 'False'))]), digits],
      words: [lines(words), words],
      'words under a title': [lines(['My capture', '', 'kind', ...words]), words],
      'a pandas series': [lines([['', 0], ...labels.entries()]), digits],
      'a mistyped first word': [lines(['label', 'fixd', ...words]), ['fixd', ...words]],
      plaintexts: [lines(hex), hex],
      'plaintext bytes': [
        lines(
          hex.map((text) => text.match(/../g)),
          ' ',
        ),
        hex.map((text) => text.match(/../g).join()),
      ],
    }),
  )('%s', async (name, [text, expected]) => {
    const { fields, labelsMayOutnumber } = await open(text, { purpose: 'labels' });
    expect(fields).toHaveLength(1);
    expect(await valuesOf(fields[0])).toEqual(expected);
    expect(labelsMayOutnumber).toBe(name === 'FOBOS');
  });
});

test('a sheet of file names, labels and notes, under a title', async () => {
  const rows = words.map((word, at) => [
    `tek${at}.csv`,
    word,
    at === 3 ? '"probe,\n""moved"""' : 'ok',
  ]);
  const text = lines([
    ['Capture 7', '', ''],
    ['Exported today'],
    ['file', 'label', 'note'],
    ...rows,
  ]);
  expect(await fieldIn(await open(text, { purpose: 'labels' }), 'label')).toEqual(words);
});

describe('bad tables', () => {
  test.each([
    [withLine(5, table[5].slice(0, 8)), 'line 6 has 8 values, but the other rows have 11'],
    [withLine(1, table[1].slice(0, 3)), 'line 2 has 3 values'],
    [withLine(20, [...table[20], 1]), 'line 21 has 12 values'],
    [clean.slice(0, -20), 'cut short'],
    [withLine(1, table[1].with(3, '#DIV/0!')), 'line 2, column “s2”, holds “#DIV/0!”'],
    [lines(traces.with(0, traces[0].with(0, 'oops'))), 'line 1, column 1, holds “oops”'],
    ['a\tb\n1,234\t987\n2,345\t876\n', '“1,234” on line 2 could be 1234 or 1.234'],
    ['3,125\n7,5\n2,25\n', 'could be one number or two'],
    ['\n\n# nothing\n', 'only blank lines'],
  ])('refusal %#', async (text, message) => {
    await expect(onlyDataset(text)).rejects.toThrow(message);
  });

  test('a missing sample is NaN, not zero', async () => {
    const rows = await onlyDataset(withLine(3, table[3].with(2, '').with(4, '#N/A')));
    expect(rows).toEqual(traces.with(2, traces[2].with(1, NaN).with(3, NaN)));
  });

  test('binary samples are not text', async () => {
    const samples = Int16Array.from(capture().codes.flat(), (code) => Math.abs(code) + 32);
    await expect(open(new Uint8Array(samples.buffer))).rejects.toThrow('not recognised');
  });

  test.each([clean, lines(words), lines(turned(table), ';')])(
    '%#: survives damage',
    async (text) => {
      expect(
        await readDamaged(textFormat, new Uint8Array(Buffer.from(text)), 1000),
      ).toBeGreaterThan(100);
    },
  );
});

test.each([
  ['utf8', 4000, 30],
  ['utf16le', 4000, 30],
  ['utf8', 6, 60_000],
])('any rectangle of a %s file of %i × %i, which spans pages', async (encoding, count, samples) => {
  const large = capture(count, samples);
  const text = lines(labelled(large.traces, large.labels)).replaceAll('\n', '\r\n');
  const [dataset] = (await open(Buffer.from(`\ufeff${text}`, encoding))).datasets;
  expect([dataset.rows, dataset.columns]).toEqual([count, samples]);
  const property = fc.asyncProperty(fc.nat(count - 1), fc.nat(samples - 3), async (row, column) => {
    const part = large.traces.slice(row).map((values) => values.slice(column, column + 3));
    expect(await numbersOf(dataset, [row, count], [column, column + 3])).toEqual(part);
  });
  await fc.assert(property, { seed: 2, numRuns: 8 });
});
