import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesFromDisk } from '../node.ts';
import { inspect } from '../index.ts';
import {
  ALTERNATE,
  CLASSES,
  dropped,
  load,
  matrix,
  PLAINTEXTS,
  TRACES,
} from '../test-support/captures.ts';
import { chipWhisperer, columnsOf, join, npy, zip } from '../test-support/writers.ts';

const WHOLE = { traces: TRACES, classes: CLASSES };
const [traces, labels] = [npy('<i2', TRACES), npy('|u1', CLASSES)];
const eachTrace = (entry) => Object.fromEntries(TRACES.map(entry).reverse());
const questionOf = async (files, choices) =>
  (await inspect({ files: dropped(files), ...choices })).question;

describe('a drop with no choices', () => {
  const folder = {
    'run/traces.npy': traces,
    'run/plaintext.npy': npy('|u1', PLAINTEXTS),
    'run/ciphertext.npy': npy('|u1', matrix(12, 16)),
    'run/key.npy': npy('|u1', matrix(1, 16)[0]),
    'run/README.md': join('# Run 1'),
    'run/.DS_Store': join([0, 1, 2]),
  };
  const batches = {
    'traces_9.npy': npy('<i2', TRACES.slice(0, 5)),
    'labels_9.npy': npy('|u1', CLASSES.slice(0, 5)),
    'traces_10.npy': npy('<i2', TRACES.slice(5)),
    'labels_10.npy': npy('|u1', CLASSES.slice(5)),
  };

  it.each([
    ['files whose names say nothing', { 'b.npy': traces, 'a.npy': labels }],
    ['traces with a name like an input', { 'fixed_key.npy': traces, 'b.npy': labels }],
    ['a folder of inputs and system files', folder],
    ['that folder zipped', { 'run.zip': zip(folder) }],
    ['batches in natural order', batches],
    ['those batches zipped', { 'run.zip': zip(batches) }],
    [
      'a file for each trace',
      { ...eachTrace((row, at) => [`t${at}.npy`, npy('<i2', row)]), 'y.npy': labels },
    ],
    [
      'a column of text for each trace',
      { ...eachTrace((row, at) => [`t${at}.txt`, row.join('\n')]), 'y.txt': CLASSES.join('\n') },
    ],
    [
      'an archive for each trace',
      eachTrace((row, at) => [
        `${at}.npz`,
        zip({ 'wave.npy': npy('<i2', row), 'pt.npy': npy('|u1', PLAINTEXTS[at]) }),
      ]),
    ],
    [
      'labels in an archive',
      {
        'a.npy': traces,
        'meta.npz': zip({ 'ct.npy': npy('|u1', matrix(12, 16)), 'pt.npy': npy('|u1', PLAINTEXTS) }),
      },
    ],
  ])('reads %s', async (_, contents) => {
    const files = dropped(contents);
    const capture = await load(files);
    expect(capture).toMatchObject({ ...WHOLE, warnings: [] });
    const { spec, preview } = await inspect({ files });
    expect(preview.map((row) => [...row])).toEqual(TRACES.slice(0, 5));
    expect(await load(files, spec)).toMatchObject(WHOLE);
  });

  const [first, second] = [npy('<i2', TRACES.slice(0, 5)), npy('<i2', TRACES.slice(5))];
  it.each([
    ['folders', { 'fixed_vs_random/random/1.npy': second, 'fixed_vs_random/fixed/1.npy': first }],
    ['files', { 'fixed_key.npy': first, 'random_key.npy': second }],
    ['members', { 'a.npz': zip({ 'rnd.npy': second, 'fix.npy': first }) }],
  ])('takes two sets from the names of %s', async (_, files) => {
    const classes = TRACES.map((_, at) => Number(at >= 5));
    expect(await load(files)).toMatchObject({ traces: TRACES, classes });
  });

  it('says which files it did not read', async () => {
    const { warnings } = await load({
      'a.npy': traces,
      'b.npy': labels,
      'mean.npy': npy('<f8', TRACES[0]),
    });
    expect(warnings).toEqual(['Not read as traces: mean.npy.']);
  });

  it('never passes over traces that are damaged or of another length', async () => {
    const pair = (other) => load({ 'a.npy': traces, 'b.npy': other }, { ...ALTERNATE, join: true });
    await expect(pair(traces.subarray(0, 200))).rejects.toThrow(/b\.npy is cut short/);
    await expect(pair(npy('<i2', matrix(5, 69)))).rejects.toThrow(
      /a\.npy has 70 samples and b\.npy has 69/,
    );
    const series = { 't1.npy': traces, 't2.npy': join(), 't3.npy': traces };
    await expect(load(series, ALTERNATE)).rejects.toThrow(/t2\.npy is empty/);
  });
});

describe('orientation', () => {
  const files = { 'a.npy': npy('<i2', columnsOf(TRACES)), 'b.npy': labels };

  it('follows the labels, and says so', async () => {
    expect(await load(files)).toMatchObject({
      ...WHOLE,
      warnings: [expect.stringMatching(/^Columns/)],
    });
  });

  it('is questioned when the choice does not fit the labels', async () => {
    expect((await questionOf(files, { transpose: false })).about).toBe('orientation');
  });

  it('is asked when two sets agree only in rows', async () => {
    const sets = {
      'fixed.npy': npy('<i2', columnsOf(TRACES.slice(0, 5))),
      'random.npy': npy('<i2', columnsOf(TRACES.slice(5))),
    };
    await expect(load(sets)).rejects.toThrow(/if columns were the traces. Use --transpose/);
    expect((await load(sets, { transpose: true })).traces).toEqual(TRACES);
  });
});

describe('an inspection', () => {
  it('asks between datasets that are equally likely', async () => {
    const files = {
      'a.npz': zip({
        'em.npy': npy('<i2', matrix(12, 70, 2)),
        'shunt.npy': traces,
        'y.npy': labels,
      }),
    };
    expect(await questionOf(files)).toMatchObject({
      about: 'dataset',
      text: expect.stringMatching(/em \(12 × 70\), shunt/),
    });
    expect(await load(files, { dataset: 'shunt' })).toMatchObject(WHOLE);
  });

  it('asks between fields that disagree, and still shows the traces', async () => {
    const files = dropped({
      'a.npy': traces,
      'b.npy': labels,
      'c.npy': npy('|u1', CLASSES.toSorted()),
    });
    const found = await inspect({ files });
    expect(found.question).toMatchObject({
      about: 'classes',
      text: expect.stringMatching(/b\.npy, c\.npy/),
    });
    expect(found.labelFiles).toEqual(files.slice(1));
    expect(found.shape).toEqual({ traceCount: 12, sampleCount: 70, type: 'i16' });
    expect(found.preview).toHaveLength(5);
  });

  it('can be cancelled', async () => {
    const signal = AbortSignal.abort(new Error('Cancelled'));
    await expect(inspect({ files: dropped({ 'a.npy': traces }) }, signal)).rejects.toThrow(
      'Cancelled',
    );
  });
});

describe('files on disk', () => {
  it('come with their project, or from a folder that links to itself', async () => {
    const folder = mkdtempSync(`${tmpdir()}/traces-`);
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [path, data] of Object.entries(
      chipWhisperer([{ traces: TRACES, textin: PLAINTEXTS }]),
    )) {
      mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
      writeFileSync(`${folder}/${path}`, data);
    }
    symlinkSync(folder, `${folder}/again`, 'junction');
    expect(await load(await filesFromDisk([`${folder}/lab.cwp`]))).toMatchObject(WHOLE);
    expect(await load(await filesFromDisk([folder]))).toMatchObject(WHOLE);
    await expect(filesFromDisk([`${folder}/none`])).rejects.toThrow(/none does not exist/);
  });
});
