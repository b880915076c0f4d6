import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { UnrecognisedFormat } from '../errors.ts';
import { join, zip } from '../test-support/writers.ts';
import { onlySource } from './test-support/contents.ts';

const NOISE = Uint8Array.from({ length: 600 }, (_, at) => (at * at * 31 + 3) % 256);
const tar = join(new Uint8Array(257), 'ustar', NOISE);

test.each([
  ['a', join('Octave-1-L', NOISE), 'an Octave binary file'],
  ['a', join('ARROW1\0\0', NOISE), 'an Arrow or Feather table'],
  ['a', join('CDF\x02', NOISE), 'a classic NetCDF file'],
  ['a', join('TDSm', NOISE), 'a LabVIEW TDMS file'],
  ['a', join('RIFF\n\0\0\0WAVE', NOISE), 'a WAV recording'],
  ['a', join('BZh51AY', NOISE), 'compressed with bzip2'],
  ['a', gzipSync(join('RDX3\n', NOISE)), 'an R data file'],
  ['a', gzipSync(tar), 'a tar archive'],
  ['a', zip({ 'a/data.pkl': NOISE, 'a/data/0': NOISE }), 'a PyTorch file'],
  ['a.psdata', NOISE, 'a PicoScope .psdata file'],
  ['a.psdata', zip({ buffer: NOISE }), 'a PicoScope .psdata file'],
  ['a.Wfm.bin', NOISE, 'a Rohde & Schwarz waveform'],
  ['a.joblib', NOISE, 'a Python pickle'],
])('%s is refused by name: %#', async (path, data, kind) => {
  await expect(onlySource({ [path]: data })).rejects.toThrow(`${path} is ${kind}. `);
});

test('only a file that claims no format may be raw samples', async () => {
  await expect(onlySource({ 'a.bin': NOISE })).rejects.toThrow(UnrecognisedFormat);
  await expect(onlySource({ 'a.h5': NOISE })).rejects.toThrow('does not start as a .h5 file does');
});
