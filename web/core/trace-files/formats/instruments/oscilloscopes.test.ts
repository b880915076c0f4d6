import { expect, test } from 'vitest';
import { join } from '../../test-support/writers.ts';
import { capture, datasetIn, namesOf, onlySource } from '../test-support/contents.ts';
import { isf, keysight, wfm } from '../test-support/writeInstruments.ts';

const { codes, traces } = capture(6, 10);
const open = (data) => onlySource({ scope: data });
const inVolts = (rows, volts) => rows.map((row) => row.map(volts));

test.each(['AG10', 'RG01', 'RG03'])(
  '%s has channels as datasets, and segments as rows',
  async (mark) => {
    const file = await open(keysight({ 1: traces, 'Channel 2': codes }, mark));
    expect(file.datasets).toMatchObject([
      { name: 'CH1', unit: 'V', rowsAreTraces: true },
      { name: 'CH2', unit: 'V' },
    ]);
    expect(await datasetIn(file, 'CH1')).toEqual(traces);
    expect(await datasetIn(file, 'CH2')).toEqual(codes);
  },
);

test('waveforms without labels are not taken for segments of one channel', async () => {
  const file = await open(keysight({ '': [traces[0]], ' ': [traces[1]] }, 'RG01'));
  expect(namesOf(file.datasets)).toEqual(['waveform 1', 'waveform 2']);
});

test('each curve of an .isf has its own channel and scale', async () => {
  const curves = [
    isf(codes[0], { gain: 0.25, level: 8, zero: 1 }),
    isf(codes[1], { channel: 2 }),
    isf(codes[2], { gain: 0.5 }),
  ];
  const file = await open(join(...curves, '\n'));
  expect(await datasetIn(file, 'CH1')).toEqual([
    codes[0].map((code) => (code - 8) * 0.25 + 1),
    codes[2].map((code) => code / 2),
  ]);
  expect(file.datasets[1]).toMatchObject({ name: 'CH2', rows: 1, unit: 'V' });
});

test.each([{ version: 1, little: false }, { version: 2 }, { version: 3 }])(
  'FastFrame gives a trace for each frame, in volts: %j',
  async (options) => {
    const file = await open(wfm(codes, { ...options, gain: 0.5, offset: 3 }));
    expect(await datasetIn(file, 'samples')).toEqual(inVolts(codes, (code) => code / 2 + 3));
  },
);

test('a summary frame is not a trace', async () => {
  const file = await open(wfm(codes, { summary: true }));
  expect(await datasetIn(file, 'samples')).toEqual(codes.slice(0, 5));
  expect(file.warnings).toEqual([expect.stringContaining('6 frames, of which 5 are traces')]);
});

test.each([
  [keysight({ 1: traces }).subarray(0, -1), 'is cut short'],
  [join(keysight({ 1: traces }), new Uint8Array(500)), '500 bytes more than its headers describe'],
  [keysight({ 1: [traces[0], traces[1].slice(1)] }), 'differ in length'],
  [keysight({ 1: traces }, 'AG77'), 'of an unknown version'],
  [isf(codes[0]).subarray(0, -1), 'is cut short'],
  [isf(codes[0], { points: 'ENV' }), 'peak-detect envelope'],
  [wfm(codes).subarray(0, -100), 'is cut short'],
  [wfm(codes).fill(0x39, 9, 10), 'of version 9'],
])('refuses by name: %#', async (data, cause) => {
  await expect(open(data)).rejects.toThrow(cause);
});
