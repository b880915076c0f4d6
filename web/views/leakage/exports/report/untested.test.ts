import { expect, test } from 'vitest';
import { coverageOf, untested } from './untested.ts';

const SIZE = { samples: 5000, traces: 1000 };
const range = (start, end) => ({ start, end });
const cover = (kind, changes = {}) => ({
  ...{ kind, samples: range(0, 5000), traces: range(0, 1000), isPreprocessed: false },
  ...changes,
});
const KINDS = ['order1', 'order2', 'order3', 'pairs', 'chi2', 'specific', 'attack'];
const all = (changes = {}) => KINDS.map((kind) => cover(kind, changes[kind]));
/** The last sentence is always about preprocessing. */
const gaps = (covers, size = SIZE) => untested(covers, size).slice(0, -1);

test('a test is listed until it has been run', () => {
  expect(gaps(all())).toEqual([]);
  expect(gaps(all().filter(({ kind }) => kind !== 'chi2'))).toEqual([expect.stringMatching(/χ²/)]);
  expect(gaps([])).toHaveLength(KINDS.length);
});

test('windows of one test add up, and those of different tests do not', () => {
  const covers = all({ order2: { samples: range(100, 200) }, chi2: { traces: range(0, 999) } });
  expect(gaps([...covers, cover('order2', { samples: range(150, 4000) })])).toEqual([
    'Samples 0 to 99 and 4,000 to 4,999 (1,100 of 5,000), by the second-order t-test.',
    'Trace 999 (1 of 1,000), by the χ² test.',
  ]);
});

test('pairs end at the largest lag, and do not reach across windows', () => {
  expect(gaps(all({ pairs: { lag: 40 } }))).toEqual(['Pairs that are more than 40 samples apart.']);
  const halves = [
    ...all({ pairs: { samples: range(0, 2500) } }),
    cover('pairs', { samples: range(2500, 5000) }),
  ];
  expect(gaps(halves).join(' ')).toMatch(/^Pairs that lie within no one test’s window/);
});

test('an unknown size is not taken for full coverage', () => {
  expect(gaps(all(), { traces: 1000 }).at(-1)).toMatch(/^Any samples beyond/);
});

test('decimated samples are counted as they are in the files', () => {
  const preprocessed = {
    steps: ['decimate:10'],
    samples: range(1000, 2000),
    origin: 1000,
    spacing: 10,
  };
  const covered = coverageOf('order1', { samples: range(0, 100), preprocessed });
  expect(covered.samples).toEqual(range(1000, 2000));
  expect(untested([covered], SIZE).at(-1)).toMatch(/^The traces as recorded/);
});
