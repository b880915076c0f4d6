import { describe, expect, test } from 'vitest';
import { load } from '../test-support/captures.ts';
import { npy, zip } from '../test-support/writers.ts';
import {
  capture,
  datasetIn,
  fieldIn,
  namesOf,
  onlySource,
  turned,
  valuesOf,
} from './test-support/contents.ts';
import { addMatrix, hdf5File } from './test-support/writeHdf5.ts';

const { codes, labels } = capture();
const texts = labels.map(String);

/** `entries` are pairs of a name and its numbers. */
function npz(entries, opening) {
  const members = entries.map(([name, values, descr = '<i2']) => [
    `${name}.npy`,
    npy(descr, values),
  ]);
  return onlySource({ 'a.npz': zip(Object.fromEntries(members)) }, opening);
}
const traces = codes.map((row, at) => [`trace_${at}`, row]);
const scalars = labels.map((label, at) => [`label_${at}`, [label]]);

describe('an array for each trace', () => {
  test('is paired with its label by number, however they are ordered or padded', async () => {
    const padded = labels.map((label, at) => [`label_${String(at).padStart(3, '0')}`, [label]]);
    const file = await npz([...traces.toReversed(), ...padded]);
    expect(file.datasets).toMatchObject([
      { name: 'trace_*', rowNames: traces.map(([name]) => name) },
    ]);
    expect(await datasetIn(file, 'trace_*')).toEqual(codes);
    expect(await fieldIn(file, 'label_*')).toEqual(texts);
  });

  test('names a trace without a label, even if the counts agree', async () => {
    const file = await npz([...traces.toSpliced(9, 1), ...scalars.toSpliced(4, 1)]);
    await expect(fieldIn(file, 'label_*')).rejects.toThrow('has nothing for “trace_4”');
  });

  test('names a label without a trace, and leaves it out', async () => {
    const file = await npz([...traces.toSpliced(9, 1), ...scalars]);
    expect(await fieldIn(file, 'label_*')).toEqual(texts.toSpliced(9, 1));
    expect(file.warnings).toEqual([expect.stringContaining('“label_9”')]);
  });

  test.each([
    [['trace_07', codes[0]], 'for one number'],
    [['trace_24', codes[0].slice(1)], '“trace_24” has 9 values'],
    [['trace_24', codes[0], '<f4'], '“trace_24” is in floating-point numbers'],
  ])('refuses an odd member: %#', async (odd, cause) => {
    await expect(datasetIn(await npz([...traces, odd]), 'trace_*')).rejects.toThrow(cause);
  });

  test('has its channels kept apart, in rows or in columns', async () => {
    const doubled = codes.map((row) => row.map((code) => 2 * code));
    for (const turn of [(rows) => rows, turned]) {
      const pairs = codes.map((row, at) => [`trace_${at}`, turn([row, doubled[at]])]);
      const file = await npz([...pairs, ...scalars]);
      expect(namesOf(file.datasets)).toEqual(['trace_*:ch1', 'trace_*:ch2']);
      expect(await datasetIn(file, 'trace_*:ch2')).toEqual(doubled);
      expect(await fieldIn(file, 'label_*')).toEqual(texts);
    }
  });

  test('gives its numbers as the index of a file of labels', async () => {
    const { index } = await npz(scalars.slice(3, 9));
    expect(await valuesOf(index)).toEqual(['3', '4', '5', '6', '7', '8']);
  });

  test('never stacks channels or different stems', async () => {
    const channels = codes.slice(0, 8).map((row, at) => [`ch${at + 1}`, row]);
    expect(namesOf((await npz(channels)).datasets)).toEqual(channels.map(([name]) => name));
    const stems = ['power_*', 'em_*', 't*_ch1', 't*_ch2'];
    const all = stems.flatMap((stem) => codes.map((row, at) => [stem.replace('*', at), row]));
    expect(namesOf((await npz(all)).datasets)).toEqual(stems);
  });
});

describe('batches', () => {
  const batches = (size, turn = (rows) => rows) =>
    Array.from({ length: 24 / size }, (_, batch) => [
      [`traces_${batch}`, turn(codes.slice(batch * size, (batch + 1) * size))],
      [`labels_${batch}`, labels.slice(batch * size, (batch + 1) * size)],
    ]).flat();

  test('are joined, and can still be chosen singly if they are few', async () => {
    const [many, few] = [await npz(batches(2)), await npz(batches(12))];
    expect(namesOf(many.datasets)).toEqual(['traces_*']);
    expect(namesOf(few.datasets)).toEqual(expect.arrayContaining(['traces_0', 'traces_*']));
    for (const file of [many, few, await npz(batches(2, turned), { transpose: true })]) {
      expect(await datasetIn(file, 'traces_*')).toEqual(codes);
      expect(await fieldIn(file, 'labels_*')).toEqual(texts);
    }
  });

  test('must each have a label for each trace', async () => {
    const file = await npz(
      batches(4)
        .with(1, ['labels_0', [0, 1, 1]])
        .with(3, ['labels_1', [0, 1, 1, 0, 1]]),
    );
    await expect(fieldIn(file, 'labels_*')).rejects.toThrow('“labels_0” has 3 values');
  });
});

describe('in HDF5', () => {
  const whole = { traces: codes, classes: labels };
  const vector = (group, name, row) => group.create_dataset({ name, data: Int16Array.from(row) });

  test('classes may be an attribute of the traces', async () => {
    const data = await hdf5File((file) => {
      addMatrix(file, 'traces', codes, '<h').create_attribute('labels', Uint8Array.from(labels));
    });
    expect(await load({ 'a.h5': data })).toMatchObject(whole);
  });

  test('or of each trace’s group', async () => {
    const data = await hdf5File((file) => {
      for (const [at, row] of codes.entries()) {
        const group = file.create_group(`run${at}`);
        vector(group, 'samples', row);
        group.create_attribute('set', labels[at] ? 'random' : 'fixed');
      }
    });
    expect(await load({ 'a.h5': data })).toMatchObject(whole);
  });

  test('or a scalar in each trace’s file, where a setting is not taken for them', async () => {
    const files = {};
    for (const [at, row] of codes.entries()) {
      files[`t${at}.h5`] = await hdf5File((file) => {
        vector(file, 'trace', row);
        file.create_dataset({ name: 'y', data: labels[at] });
        file.create_attribute('gain', at % 2);
      });
    }
    expect(await load(files)).toMatchObject(whole);
    const file = await onlySource({ a: files['t1.h5'] });
    expect(namesOf(file.fields)).not.toContain('@gain');
    expect(await valuesOf(file.findField('@gain'))).toEqual(['1']);
  });

  test('a file’s label holds for all its traces', async () => {
    const data = await hdf5File((file) => {
      addMatrix(file, 'traces', codes, '<h');
      file.create_attribute('label', 'fixed');
    });
    expect(await fieldIn(await onlySource({ a: data }), '@label')).toEqual(
      codes.map(() => 'fixed'),
    );
  });

  test('pyecsca’s ordering is followed, and a trace that it lists must be there', async () => {
    const names = codes.map((_, at) => `id-${((at * 7) % 24).toString(16)}`);
    const written = async (ordering) =>
      onlySource({
        a: await hdf5File((file) => {
          codes.forEach((row, at) => vector(file, names[at], row));
          file.create_attribute('_ordering', ordering);
        }),
      });
    const file = await written(names);
    expect(file.datasets).toMatchObject([{ name: '*', rowNames: names }]);
    expect(await datasetIn(file, '*')).toEqual(codes);
    await expect(datasetIn(await written([...names, 'lost']), '*')).rejects.toThrow('“lost”');
  });

  test('ASCAD’s layout says that rows are traces', async () => {
    const square = codes.slice(0, 10);
    const data = await hdf5File((file) => {
      addMatrix(file, 'traces', square, '<h');
      addMatrix(file, 'other', square, '<h');
      addMatrix(file.create_group('metadata'), 'plaintext', square, '<h');
    });
    const { datasets } = await onlySource({ a: data });
    expect(namesOf(datasets.filter(({ rowsAreTraces }) => rowsAreTraces))).toEqual(['traces']);
  });
});
