import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { csvParts, pairsCsvParts } from './csv.ts';

const curve = Float64Array.of(1, 2, 3, 4);
const FINDING = {
  name: 'a',
  provenance: 'measured',
  record: { settings: { sampleRate: 1e9 } },
  result: {
    ...{
      firstSample: 0,
      sampleCount: 4,
      orders: [],
      mean: [curve, curve],
      variance: [curve, curve],
      snr: curve,
    },
    tested: { preprocessed: { steps: ['dc', 'decimate:10'], origin: 100, spacing: 10 } },
    chi2: { log10p: Float64Array.of(-1, NaN, -3, -4) },
    pairs: { maxLag: 2, t: Float32Array.of(0.1, 0.2, 1.2, 1.3, NaN) },
  },
};
const rowsOf = (parts) => parse([...parts].join(''), { bom: true, columns: true });

test('a sample’s row says where it lies in the files and in time, and has its χ² test', () => {
  expect(rowsOf(csvParts(FINDING))[2]).toMatchObject({
    sample: '2',
    sample_in_files: '120',
    sample_time_s: '1.2e-7',
    chi2_log10p: '-3',
    steps: 'dc decimate:10',
  });
});

test('each pair within the lag has a row', () => {
  const rows = rowsOf(pairsCsvParts(FINDING));
  expect(rows.map(({ first, second, t }) => `${first} ${second} ${t}`)).toEqual([
    '0 1 0.1',
    '0 2 0.2',
    '1 2 1.2',
    '1 3 1.3',
    '2 3 ',
  ]);
  expect(rows[3]).toMatchObject({ first_in_files: '110', second_in_files: '130' });
});
