import { describe, expect, it } from 'vitest';
import { addMatrix, hdf5File } from '../formats/test-support/writeHdf5.ts';
import { inspect } from '../index.ts';
import { manifestSummary } from '../manifest.ts';
import { breaksOf, patternOf } from '../numbering.ts';
import {
  ALTERNATE,
  CLASSES,
  dropped,
  load,
  matrix,
  PLAINTEXTS,
  TRACES,
} from '../test-support/captures.ts';
import { chipWhisperer, join, npy, zip } from '../test-support/writers.ts';

const OTHER = matrix(12, 70, 9);
const WHOLE = { traces: TRACES, classes: CLASSES };
const [traces, other, labels] = [npy('<i2', TRACES), npy('<i2', OTHER), npy('|u1', CLASSES)];
const wrongLabels = npy('|u1', CLASSES.toSorted());
const each = (rows, name) => Object.fromEntries(rows.map((row, at) => [name(at), npy('<i2', row)]));
const found = (files, choices) => inspect({ files: dropped(files), ...choices });

describe('files of two series', () => {
  it.each([
    ['stems', { 'power.npy': traces, 'em_wave.npy': other }, 'power'],
    ['a copy', { 'traces.npy': traces, 'traces (1).npy': other }, 'traces.npy'],
    ['folders', { 'masked/traces.npy': traces, 'plain/traces.npy': other }, 'masked'],
    ['channels', { 'traces_ch1.npy': traces, 'traces_ch2.npy': other }, 'ch1'],
    ['clock rates', { 'traces_10MHz.npy': traces, 'traces_11MHz.npy': other }, '10MHz'],
    ['versions', { 'traces_v2.npy': traces, 'traces_v1.npy': other }, 'v2'],
    ['shares', { '2shares.npy': traces, '3shares.npy': other }, '2shares.npy'],
    ['a switch', { 'prng=0.npy': traces, 'prng=1.npy': other }, 'prng=0'],
    ['inputs of a card', { 'ai0.npy': traces, 'ai1.npy': other }, 'ai0'],
    ['positions', { 'position_11.npy': traces, 'position_12.npy': other }, 'position_11'],
    ['ciphers', { 'chacha8.npy': traces, 'chacha20.npy': other }, 'chacha8'],
    [
      'channels that only a number tells apart',
      { ...each(TRACES, (at) => `scope_${at}_1.npy`), ...each(OTHER, (at) => `scope_${at}_2.npy`) },
      'scope_*_1.npy',
    ],
    [
      'runs that count alike',
      { ...each(TRACES, (at) => `run2/t${at}.npy`), ...each(OTHER, (at) => `run1/t${at}.npy`) },
      'run2',
    ],
  ])('are never joined unasked: %s', async (_, contents, name) => {
    const files = { ...contents, 'y.npy': labels };
    const { question, manifest } = await found(contents, ALTERNATE);
    expect(question.about).toBe('series');
    expect(new Set(manifest.files.map(({ role }) => role))).toEqual(new Set(['undecided']));
    expect(await load(files, { series: [name] })).toMatchObject(WHOLE);
    expect((await load(contents, { ...ALTERNATE, join: true })).traces).toHaveLength(24);
  });

  it('show their labels as labels while the question is open', async () => {
    const { manifest } = await found({ 'a.npy': traces, 'b.npy': other, 'labels.npy': labels });
    expect(manifest.files.map(({ role }) => role)).toEqual(['undecided', 'undecided', 'labels']);
  });

  it('can be the two classes', async () => {
    const files = { 'a.npy': traces, 'b.npy': other };
    const { question } = await found(files);
    const { choices } = question.answers.find(({ label }) => label.startsWith('b.npy is fixed'));
    const { classes } = await load(files, choices);
    expect(classes).toEqual([...Array(12).fill(1), ...Array(12).fill(0)]);
  });

  it('are chosen in both classes at once', async () => {
    const files = {
      'fixed/power.npy': npy('<i2', TRACES.slice(0, 5)),
      'fixed/trigger_wave.npy': npy('<i2', OTHER.slice(0, 5)),
      'random/power.npy': npy('<i2', TRACES.slice(5)),
      'random/trigger_wave.npy': npy('<i2', OTHER.slice(5)),
    };
    await expect(load(files)).rejects.toThrow(
      /power\.npy \(2 files\), trigger_wave\.npy \(2 files\)/,
    );
    const { traces, manifest } = await load(files, { series: ['power'] });
    expect(traces).toEqual(TRACES);
    expect(manifestSummary(manifest)).toEqual([
      ['Fixed traces', '5 traces in fixed/power.npy'],
      ['Random traces', '7 traces in random/power.npy'],
      ['Not used', 'fixed/trigger_wave.npy, random/trigger_wave.npy'],
      ['Read as', 'NumPy .npy, a trace in each row'],
    ]);
  });

  it.each([
    ['masked', 'plain'],
    ['run_v2', 'run_v1'],
  ])('keep their own labels: %s', async (own, rival) => {
    const files = {
      [`${own}/traces.npy`]: traces,
      [`${own}/labels.npy`]: labels,
      [`${rival}/traces.npy`]: other,
      [`${rival}/labels.npy`]: wrongLabels,
    };
    expect(await load(files, { series: [own] })).toMatchObject(WHOLE);
    const joined = await load(files, { join: true });
    const at = joined.traces.findIndex((row) => String(row) === String(TRACES[0]));
    expect(joined.classes.slice(at, at + 12)).toEqual(CLASSES);
    const unlabelled = dropped(files).filter(({ path }) => path !== `${own}/labels.npy`);
    await expect(load(unlabelled, { series: [own] })).rejects.toThrow(/Nothing in .* says which/);
  });

  it('follow the roles that the user sets', async () => {
    const files = { 'a.npy': traces, 'b.npy': other, 'y.npy': labels };
    expect(await load(files, { roles: { traces: [], unused: ['b.npy'] } })).toMatchObject(WHOLE);
    const both = { ...ALTERNATE, roles: { traces: ['a.npy', 'b.npy'], unused: [] } };
    expect((await load(files, both)).traces).toEqual([...TRACES, ...OTHER]);
  });
});

describe('one series', () => {
  const timed = (...steps) =>
    Object.fromEntries(
      steps.map((step, file) => [
        `t${file}.csv`,
        ['Time,Ampl', ...TRACES[file].map((value, at) => [at * step, value])].join('\n'),
      ]),
    );

  it('is asked about if its attributes give different units', async () => {
    const content = await hdf5File((root) => {
      addMatrix(root, 'fixed', TRACES, '<d');
      addMatrix(root, 'random', OTHER, '<d');
      root.get('fixed').create_attribute('units', 'mV');
      root.get('random').create_attribute('units', 'V');
    });
    await expect(load({ 'a.h5': content })).rejects.toThrow(/holds mV, and random .* holds V/);
  });

  it.each([
    ['batches of traces', (at) => `batch${Math.floor(at / 4)}_trace${at % 4}.npy`],
    ['dates', (at) => `2024-03-01_10-0${Math.floor(at / 4)}-1${at % 4}.npy`],
    ['the clock', (at) => `t_${at < 6 ? 145854 + at : 145894 + at}.npy`],
    ['the letter c', (at) => `c${at}.npy`],
    ['a system that saves under one name', (at) => (at ? `wave (${at + 1}).npy` : 'wave.npy')],
    ['a count and a time', (at) => `aes128_${at}_${1700000000 + at * at}.npy`],
  ])('may be numbered by %s', async (_, name) => {
    expect(await load({ ...each(TRACES, name), 'y.npy': labels })).toMatchObject({
      ...WHOLE,
      warnings: [],
    });
  });

  it.each([
    [
      'units',
      { 'fixed.npy': traces, 'random.npy': npy('<f4', OTHER) },
      /16-bit codes.*floating-point/,
    ],
    [
      'the units of their names',
      { 'fixed_mV.npy': traces, 'random_V.npy': other },
      /By their names/,
    ],
    [
      'nothing but length',
      { 't1.npy': traces, 't2.npy': npy('<i2', [...TRACES, ...OTHER]) },
      /start with the same traces/,
    ],
    ['padding', { 't1.npy': traces, 't01.npy': other }, /have the same number/],
    ['sampling rate', timed(1e-9, 2e-9), /sampling rates differ.*1.00e-9 in t0.csv/],
    ['ADC widths', { 't1.npy': traces, 't2.npy': npy('|i1', OTHER) }, /16-bit codes.*8-bit codes/],
    ['channels', { 'fixed_ch1.npy': traces, 'random_ch2.npy': other }, /channel 1.*channel 2/],
    [
      'channels, where the first names none',
      {
        't1.npz': zip({ 'traces.npy': npy('<i2', [...OTHER].reverse()) }),
        't2.npz': zip({ 'ch1.npy': traces }),
        't3.npz': zip({ 'ch2.npy': other }),
      },
      /t2.npz from channel 1.*channel 2/,
    ],
    [
      'channels inside',
      { 't1.npz': zip({ 'ch1.npy': traces }), 't2.npz': zip({ 'ch2.npy': other }) },
      /channel 1.*channel 2/,
    ],
  ])('is asked about if its files differ in %s', async (_, files, text) => {
    await expect(load(files, ALTERNATE)).rejects.toThrow(text);
    expect((await load(files, { ...ALTERNATE, join: true })).warnings).toContainEqual(
      expect.stringMatching(text),
    );
  });
});

it('masked traces do not take the labels of unmasked ones that are absent', async () => {
  await expect(
    load({ 'masked_traces.npy': traces, 'unmasked_labels.npy': labels }),
  ).rejects.toThrow(/Nothing in/);
  expect(await load({ 'masked_traces.npy': traces, 'masked_labels.npy': labels })).toMatchObject(
    WHOLE,
  );
});

it('a copy can be left out', async () => {
  const files = { 't1.npy': npy('<i2', TRACES.slice(0, 9)), 't2.npy': traces };
  const { question } = await found(files, ALTERNATE);
  expect((await load(files, { ...ALTERNATE, ...question.answers[0].choices })).traces).toEqual(
    TRACES,
  );
});

describe('other signals in a file', () => {
  const beside = (name) => ({
    'a.npz': zip({ 'power.npy': traces, [`${name}.npy`]: other, 'labels.npy': labels }),
  });

  it('are a question, or are named', async () => {
    await expect(load(beside('em'))).rejects.toThrow(/2 datasets/);
    expect((await load(beside('trigger'))).warnings).toEqual([
      expect.stringMatching(/Only power.* trigger/),
    ]);
  });

  it('are not joined into one trace', async () => {
    const heading = ['power', 'em'].flatMap((stem) => TRACES[0].map((_, at) => `${stem}_${at}`));
    const text = [heading, ...TRACES.map((row, at) => [...row, ...OTHER[at]])].join('\n');
    await expect(load({ 't.csv': text }, ALTERNATE)).rejects.toThrow(/power \(12 × 70\), em/);
    expect((await load({ 't.csv': text }, { ...ALTERNATE, dataset: 'em' })).traces).toEqual(OTHER);
  });
});

it('two sets are told apart by the part of their names that differs', async () => {
  const { classCounts } = await load({
    'fixedkey_randompt.npy': traces,
    'fixedkey_fixedpt.npy': npy('<i2', OTHER.slice(4)),
  });
  expect(classCounts).toEqual([8, 12]);
});

describe('datasets in groups', () => {
  const members = {
    'masked/traces.npy': traces,
    'masked/labels.npy': labels,
    'unmasked/traces.npy': other,
    'unmasked/labels.npy': wrongLabels,
  };

  it('take the labels of their own group', async () => {
    const files = { 'a.npz': zip(members) };
    expect(await load(files, { dataset: 'masked/traces' })).toMatchObject(WHOLE);
    expect((await load(files, { dataset: 'unmasked/traces' })).classes).toEqual(CLASSES.toSorted());
  });

  it('take another group’s only on request, and say so', async () => {
    const rest = Object.entries(members).filter(([path]) => path !== 'masked/labels.npy');
    const files = { 'a.npz': zip(Object.fromEntries(rest)) };
    const { question } = await found(files, { dataset: 'masked/traces' });
    expect(question.text).toMatch(/unmasked\/labels in a\.npz seems to belong to other traces/);
    const { warnings } = await load(files, {
      dataset: 'masked/traces',
      ...question.answers[0].choices,
    });
    expect(warnings).toEqual([expect.stringMatching(/belongs to other traces/)]);
  });
});

describe('ChipWhisperer projects', () => {
  const inFolder = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, data]) => [`${folder}/${path}`, data]));
  const project = (rows) => chipWhisperer([{ traces: rows, textin: PLAINTEXTS }]);

  it('are not merged', async () => {
    const files = { ...inFolder('a1', project(OTHER)), ...inFolder('a2', project(TRACES)) };
    await expect(load(files)).rejects.toThrow(/a1\/lab\.cwp \(1 file\), a2\/lab\.cwp/);
    expect(await load(files, { series: ['a2'] })).toMatchObject(WHOLE);
  });

  it('say that a segment is listed twice', async () => {
    const segment = { traces: TRACES, textin: PLAINTEXTS };
    const files = chipWhisperer([segment, { ...segment, traces: OTHER }]);
    files['lab.cwp'] = join(Buffer.from(files['lab.cwp']).toString().replace('01.08', '01.09'));
    expect(await load(files)).toMatchObject({
      ...WHOLE,
      warnings: [expect.stringMatching(/lists the segment config_2024.01.09_0.cfg more than once/)],
    });
  });
});

describe('numbers in names', () => {
  it.each([
    ['run3/C2--Trace--00017.trc', 'run*/C2--Trace--*.trc'],
    ['tek0004CH1.csv', 'tek*CH1.csv'],
    ['t_7_100MHz.h5', 't_*_100MHz.h5'],
    ['2024.01.09-10.11.12_0traces.npy.gz', '*_*traces.npy.gz'],
  ])('%s has the pattern %s', (path, pattern) => expect(patternOf(path)).toBe(pattern));

  it.each([
    [['t0', 't1', 't2'], undefined],
    [['t0', 't100', 't200'], undefined],
    [['f/t0', 'r/t1', 'r/t2', 'f/t3'], undefined],
    [['f/t0', 'f/t1', 'r/t0', 'r/t1'], undefined],
    [['t3', 't17', 't18', 't90', 't400'], undefined],
    [['t0', 't1', 't3'], 'Number 2 is missing between t1 and t3.'],
    [['t0', 't10', 't20', 't50'], 'Numbers 30 to 40 are missing between t20 and t50.'],
    [['f/t0', 'f/t1', 'r/t0', 'r/t1', 'r/t3'], 'Number 2 is missing between t1 and t3.'],
    [['t1', 't01', 't2'], 't1 and t01 have the same number.'],
  ])('%j: %s', (names, text) => expect(breaksOf(names)).toBe(text));
});
