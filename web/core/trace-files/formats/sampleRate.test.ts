import { describe, expect, it } from 'vitest';
import { inspect } from '../index.ts';
import { ALTERNATE, dropped, load, matrix, TRACES } from '../test-support/captures.ts';
import { chipWhisperer, join, npy, packed, trc, trs, zip } from '../test-support/writers.ts';
import { addMatrix, hdf5File } from './test-support/writeHdf5.ts';
import { isf, keysight, wfm } from './test-support/writeInstruments.ts';
import { matlab4, matlab5, matlab73 } from './test-support/writeMatlab.ts';
import { zarrStore } from './test-support/writeZarr.ts';

const rateOf = async (files, choices = {}) =>
  (await load(files, { ...ALTERNATE, ...choices })).sampleRate;
const eachTrace = (extension, write) =>
  Object.fromEntries(TRACES.map((row, at) => [`trace${at}.${extension}`, write(row, at)]));

function patched(file, changes) {
  for (const [at, data] of Object.entries(changes)) file.set(join(data), Number(at));
  return file;
}

describe('binary formats', () => {
  it.each([
    [2e-9, 's', 5e8],
    [1e-9, 'sec', 1e9],
    [0.4, 'ns', 2.5e9],
    [4, 'Time (µs)', 2.5e5],
    [1e-8, '', 1e8],
    [1, 's', undefined],
    [1, 'ns', undefined],
    [2, '', undefined],
    [1e-6, 'Hz', undefined],
    [1e-6, 'cycles', undefined],
    [0, 's', undefined],
  ])('.trs with the X scale %s and the label “%s”', async (scale, label, rate) => {
    const text = Buffer.from(label);
    const file = join([0x49, text.length], text, [0x4b, 4], packed('<f4', [scale]), trs(TRACES));
    expect(await rateOf({ 'a.trs': file })).toBe(rate);
  });

  it.each([
    ['S', 4e10],
    ['Hz', undefined],
  ])('LeCroy with a horizontal axis in %s', async (unit, rate) => {
    const file = patched(trc(TRACES, { prefix: '' }), { 176: packed('<f4', [25e-12]), 244: unit });
    expect(await rateOf({ 'a.trc': file })).toBe(rate);
  });

  it.each([
    [1, 478],
    [2, 480],
    [3, 488],
  ])('Tektronix .wfm of version %s', async (version, at) => {
    const file = patched(wfm(TRACES, { version }), {
      [at]: packed('<f8', [16e-11]),
      [at + 20]: 's',
    });
    expect(await rateOf({ 'a.wfm': file })).toBe(6.25e9);
  });

  it('Tektronix .isf', async () => {
    const write = (row) => join(':WFMP:XUN "s";XIN 400.0000E-12;', isf(row));
    expect(await rateOf(eachTrace('isf', write))).toBe(2.5e9);
  });

  const bin = (row, interval, unit = 2) =>
    patched(keysight({ 1: [row] }), { 44: packed('<f8', [interval]), 60: [unit] });

  it('Keysight, unless the axis is in hertz', async () => {
    expect(await rateOf(eachTrace('bin', (row) => bin(row, 5e-10)))).toBe(2e9);
    expect(await rateOf(eachTrace('bin', (row) => bin(row, 5e-10, 6)))).toBeUndefined();
  });

  it('asks before joining files of different rates, and then gives no rate', async () => {
    const files = eachTrace('bin', (row, at) => bin(row, at % 2 ? 1e-9 : 2e-9));
    await expect(rateOf(files)).rejects.toThrow(/sampling rates differ/);
    expect(await rateOf(files, { join: true })).toBeUndefined();
  });

  it.each([
    ['29538459.0', 29538459],
    ['0', undefined],
  ])('ChipWhisperer with scopeSampleRate = %s', async (value, rate) => {
    const files = chipWhisperer([{ traces: TRACES, textin: matrix(12, 16) }]);
    const config = Object.keys(files).find((path) => path.endsWith('.cfg'));
    files[config] = join(files[config], `scopeSampleRate = ${value}\r\n`);
    expect(await rateOf(files)).toBe(rate);
  });
});

describe('text', () => {
  const column = (head, timeOf, separator = ',') =>
    eachTrace('csv', (row) =>
      join(head, row.map((value, at) => `${timeOf(at)}${separator}${value}\n`).join('')),
    );
  const seconds = (at) => (at * 2e-9 - 1e-8).toExponential(6);

  it.each([
    ['Tektronix', 'Model,MDO\nHorizontal Units,s\nSample Interval,2e-09\nTIME,CH1\n', seconds, 5e8],
    ['a spectrum', 'Horizontal Units,Hz\nSample Interval,2e-09\nTIME,CH1\n', seconds, undefined],
    ['Rigol', 'X,CH1,Start,Increment,\nSequence,Volt,-3e-08,4e-09,\n', (at) => at, 2.5e8],
    ['Keysight', 'x-axis,1\nsecond,Volt\n', seconds, 5e8],
    ['LeCroy', 'LECROYWR,1,Waveform\nSegments,1,SegmentSize,70\nTime,Ampl\n', seconds, 5e8],
    ['a unit in the heading', 'time_ns,volts\n', (at) => at * 8, 1.25e8],
    ['a unit in brackets', 'Time [µs],CH1\n', (at) => at / 100, 1e8],
    ['a comment', '# sample_rate = 500 MS/s\ntime,volts\n', seconds, 5e8],
    ['rounded times', 'Sample Rate,500000000\nTime (s),CH1\n', (at) => (at * 2e-9).toFixed(7), 5e8],
    ['a thinned export', 'Sample Rate,5e9\nTime (s),CH1\n', seconds, 5e8],
    ['times that contradict a setting', 'Sample Rate,5e9\nTime,CH1\n', seconds, undefined],
    ['times without a unit', 'time,volts\n', seconds, undefined],
    ['sample numbers', 'index,volts\n', (at) => at, undefined],
  ])('%s', async (_, head, timeOf, rate) => {
    expect(await rateOf(column(head, timeOf))).toBe(rate);
  });

  it('PicoScope, with decimal commas', async () => {
    const timeOf = (at) => (at * 0.008).toFixed(8).replace('.', ',');
    expect(await rateOf(column('Time;Channel A\n(us);(mV)\n\n', timeOf, ';'))).toBe(1.25e8);
  });

  it('long form', async () => {
    const rows = TRACES.flatMap((row, trace) => row.map((y, at) => `${trace},${at * 4},${y}\n`));
    expect(await rateOf({ 'a.csv': join('trace,time (ns),value\n', ...rows) })).toBe(2.5e8);
  });

  it('a trace in each row, below a comment', async () => {
    expect(await rateOf({ 'a.csv': join('# fs: 1e8\n', TRACES.join('\n')) })).toBe(1e8);
  });
});

describe('named arrays', () => {
  const times = TRACES[0].map((_, at) => at * 2.5);

  it.each([
    [{ sample_rate: [1.25e9] }, 1.25e9],
    [{ Fs: [7372800] }, 7372800],
    [{ fs_mhz: [500] }, 5e8],
    [{ dt: [1e-9] }, 1e9],
    [{ time_ns: times }, 4e8],
    [{ time: times }, undefined],
    [{ fs: [500] }, undefined],
    [{ fs: [1] }, undefined],
    [{ dt: [NaN] }, undefined],
    [{ clock_rate: [1e7] }, undefined],
    [{ fs: [1e9], dt: [2e-9] }, undefined],
  ])('.npz with %j', async (settings, rate) => {
    const members = Object.entries({ traces: TRACES, ...settings }).map(([name, values]) => [
      `${name}.npy`,
      npy('<f8', values),
    ]);
    expect(await rateOf({ 'a.npz': zip(Object.fromEntries(members)) })).toBe(rate);
  });

  it('MATLAB in each version', async () => {
    const pico = (row) => matlab4({ Tinterval: [[8e-9]], A: [row] });
    expect(await rateOf(eachTrace('mat', pico))).toBe(1.25e8);
    const { file, matrix: array, struct } = matlab5();
    const scope = struct('scope', [{ Fs: array('', [[2e9]]) }]);
    expect(await rateOf({ 'a.mat': file(array('traces', TRACES), scope) })).toBe(2e9);
    const v73 = await matlab73({ traces: [TRACES, 'double', '<d'], Fs: [[[1e8]], 'double', '<d'] });
    expect(await rateOf({ 'a.mat': v73 })).toBe(1e8);
  });

  it('HDF5 takes the nearest attribute, and never another array’s', async () => {
    const write = (root) =>
      hdf5File((file) => {
        if (root) file.create_attribute('sampling_frequency', root);
        addMatrix(file, 'power', TRACES, '<h').create_attribute('sample_rate', '2.5 GS/s');
        addMatrix(file, 'em', matrix(12, 70, 2), '<h');
      });
    expect(await rateOf({ 'a.h5': await write(1e8) }, { dataset: 'power' })).toBe(2.5e9);
    expect(await rateOf({ 'a.h5': await write(1e8) }, { dataset: 'em' })).toBe(1e8);
    expect(await rateOf({ 'a.h5': await write() }, { dataset: 'em' })).toBeUndefined();
  });

  it('HDF5 with an array for each trace', async () => {
    const file = await hdf5File((root) => {
      for (const [at, row] of TRACES.entries())
        addMatrix(root, `trace_${at}`, [row], '<h').create_attribute('XInc', 5e-10);
    });
    expect(await rateOf({ 'a.h5': file })).toBe(2e9);
  });

  it('Zarr, with the unit in another attribute', async () => {
    const attributes = { sample_rate: 250, sample_rate_unit: 'MHz' };
    expect(await rateOf(await zarrStore({ traces: { values: TRACES } }, { attributes }))).toBe(
      2.5e8,
    );
  });

  it('is known while the classes are still a question', async () => {
    const file = zip({ 'traces.npy': npy('<i2', TRACES), 'fs.npy': npy('<f8', [1e9]) });
    expect(await inspect({ files: dropped({ 'a.npz': file }) })).toMatchObject({ sampleRate: 1e9 });
  });
});
