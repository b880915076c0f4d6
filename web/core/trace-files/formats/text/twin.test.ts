import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newScratch } from '../../io/stridedRead.ts';
import { ALTERNATE, load, matrix } from '../../test-support/captures.ts';
import { capture, numbersOf, opened } from '../test-support/contents.ts';
import { textFormat } from './index.ts';

const { traces } = capture(2, 40);
const open = (text) => opened(textFormat, Buffer.from(text));
const rows = (trace, row) => traces[trace].map((volt, at) => `${row(volt, at)}\n`).join('');
const timed = (trace, start = 0, step = 2e-9) =>
  rows(trace, (volt, at) => `${(start + at * step).toExponential(6)},${volt}`);
const headed = (trace) => `Time (s),Voltage (mV)\n${timed(trace)}`;
const lecroy = (trace) =>
  `LECROYWR640Zi,1234,Waveform\nSegments,1,SegmentSize,40\nSegment,TrigTime,TimeSinceSegment1\n#1,${9 + trace}-Mar-2024 10:00:07,0\nTime,Ampl\n${timed(trace, trace * 3.3e-10)}`;

const EXPORTS = {
  headed,
  'byte-order mark and CRLF': (trace) => `\ufeff${headed(trace).replaceAll('\n', '\r\n')}`,
  'decimal commas': (trace) => headed(trace).replaceAll(',', ';').replaceAll('.', ','),
  'tabs and decimal commas': (trace) => headed(trace).replaceAll(',', '\t').replaceAll('.', ','),
  'aligned with spaces': (trace) => timed(trace).replaceAll(',', '   ').replace(/^\d/gm, ' $&'),
  'two channels': (trace) => `TIME,CH1,CH2\n${rows(trace, (volt, at) => [at / 8, volt, -volt])}`,
  Rigol: (trace) =>
    `X,CH1,Start,Increment,\nSequence,Volt,-3e-08,2e-09,\n${rows(trace, (volt, at) => [at, volt, ''])}`,
  pandas: (trace) => `,0\n${rows(trace, (volt, at) => [at, volt])}`,
  'another date and trigger offset': lecroy,
  'values alone': (trace) => rows(trace, String),
  'one row': (trace) => traces[trace].join(),
};

async function described(dataset) {
  const { name, rows, columns, unit, sampleRate } = dataset;
  return { name, rows, columns, unit, sampleRate, numbers: await numbersOf(dataset) };
}

async function twinOf(model, text) {
  const twin = (await open(model)).datasets.at(-1).twinIn(Buffer.from(text), newScratch());
  return twin && described(twin);
}

const alone = async (text) => described((await open(text)).datasets.at(-1));

describe.each(Object.entries(EXPORTS))('%s', (_, fileOf) => {
  test('a twin gives what opening its file gives', async () => {
    expect(await twinOf(fileOf(0), fileOf(1))).toEqual(await alone(fileOf(1)));
  });

  test('so does a damaged file, if it is still a twin', async () => {
    const model = (await open(fileOf(0))).datasets.at(-1);
    const text = fileOf(1);
    const change = fc.constantFrom(...'07.,;-e#" \t\n\rxµ', '', '\n1');
    const property = fc.asyncProperty(
      fc.nat(text.length),
      fc.nat(1),
      change,
      async (at, cut, put) => {
        const damaged = text.slice(0, at) + put + text.slice(at + cut);
        const twin = model.twinIn(Buffer.from(damaged), newScratch());
        if (twin) expect(await described(twin)).toEqual(await alone(damaged));
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });
});

test.each([
  ['another unit', headed(0), headed(1).replace('mV', 'V')],
  ['another channel', `Time,CH1\n${timed(0)}`, `Time,CH2\n${timed(1)}`],
  ['another time step', timed(0), timed(1, 0, 4e-9)],
  ['another stated rate', `# fs=1e9\n${rows(0, String)}`, `# fs=2e9\n${rows(1, String)}`],
  ['segments', lecroy(0), lecroy(1).replace('1,SegmentSize,40', '2,SegmentSize,20')],
  ['a row more', headed(0), `${headed(1)}8e-8,0.5\n`],
  ['a row less', headed(0), headed(1).replace(/.*\n$/, '')],
  ['a missing value', headed(0), headed(1).replace(/[^,]*\n$/, '\n')],
  ['a first row that may be a heading', rows(0, String), rows(1, (volt, at) => (at ? volt : 0))],
])('a file with %s is no twin', async (_, model, text) => {
  expect(await twinOf(model, text)).toBeUndefined();
});

describe('a series of files', () => {
  const codes = matrix(40, 30);
  const fileOf = (trace, step = 2) =>
    `Time (ns),CH1 (V)\n${trace.map((code, at) => `${at * step},${code}\n`).join('')}`;
  const files = Object.fromEntries(codes.map((trace, at) => [`t${at}.csv`, fileOf(trace)]));

  test('gives each its own samples, whether or not it is a twin', async () => {
    const other = fileOf(codes[25]).replaceAll(',', ';').replace('\n8;', '\n# paused\n8;');
    const { traces, sampleRate } = await load({ ...files, 't25.csv': other }, ALTERNATE);
    expect([traces, sampleRate]).toEqual([codes, 5e8]);
  });

  test.each([
    [fileOf(codes[33], 4), 'sampling rates differ'],
    [fileOf(codes[33].slice(1)), 't33.csv has 29'],
    [fileOf(codes[33].with(20, 'oops')), 't33.csv: line 22'],
  ])('names a late file that does not fit: %#', async (text, message) => {
    await expect(load({ ...files, 't33.csv': text }, ALTERNATE)).rejects.toThrow(message);
  });
});
