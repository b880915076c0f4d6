import { describe, expect, test } from 'vitest';
import { withAdded } from './addedFiles.ts';
import { selectFiles } from './fileSelection.ts';
import { withClass, withEdits, withoutFiles, withRole } from './manifestEdits.ts';

const ref = (path, text) => ({ path, size: text.length, source: new File([text], path) });
const contents = async (files) =>
  Object.fromEntries(
    await Promise.all(files.map(async (file) => [file.path, await file.source.text()])),
  );

describe('added files', () => {
  const files = [ref('traces.npy', 'fixed'), ref('cap/labels.npy', 'bad')];

  test('never replace a sound file of the same name', async () => {
    const once = await withAdded(files, [ref('traces.npy', 'rando'), ref('notes', 'n')], undefined);
    expect(await contents(await withAdded(once, [ref('traces.npy', 'third')], undefined))).toEqual({
      'traces.npy': 'fixed',
      'cap/labels.npy': 'bad',
      'set B/traces.npy': 'rando',
      'set B/notes': 'n',
      'set C/traces.npy': 'third',
    });
  });

  test('replace the file at fault, and are not doubled if they are there already', async () => {
    const added = [ref('traces.npy', 'fixed'), ref('labels.npy', 'good')];
    expect(await contents(await withAdded(files, added, 'cap/labels.npy'))).toEqual({
      'traces.npy': 'fixed',
      'cap/labels.npy': 'good',
    });
  });

  test.each([
    ['cap.zip/t_1.npy', 'cap.zip'],
    ['c.zarr', 'c.zarr/traces/0'],
  ])('repair %s through %s', async (faulty, path) => {
    const repaired = await withAdded([ref(path, 'bad')], [ref(path, 'good')], faulty);
    expect(await contents(repaired)).toEqual({ [path]: 'good' });
  });

  test('of another folder of the same name stay together', async () => {
    const store = (chunk) => [ref('c.zarr/.zarray', 'same'), ref('c.zarr/0', chunk)];
    expect(await contents(await withAdded(store('one'), store('two'), undefined))).toEqual({
      'c.zarr/.zarray': 'same',
      'c.zarr/0': 'one',
      'set B/c.zarr/.zarray': 'same',
      'set B/c.zarr/0': 'two',
    });
  });
});

describe('edits to the manifest', () => {
  const files = ['a.npy', 'b.npy', 'c.npy'].map((path) => ref(path, path));
  const rows = files.map(({ path }) => ({ path, role: 'undecided' }));
  const inspection = { spec: { files }, manifest: { files: rows } };
  const edited = (...edits) =>
    edits.reduce((spec, edit) => ({ ...spec, ...edit(spec, withEdits(spec, inspection, true)) }), {
      files,
    });
  const classed = (at, side) => (_, shown) => withClass(shown, [rows[at]], side, false);

  test('add up while the files are still being read', () => {
    const spec = edited(classed(0, 'fixed'), classed(1, 'random'), classed(2, 'fixed'));
    expect(spec.classes).toEqual({ kind: 'files', fixed: ['a.npy', 'c.npy'], random: ['b.npy'] });
    const taken = (at) => (own, shown) => withRole(own, shown, [rows[at]], 'traces');
    expect(edited(taken(0), taken(2)).roles.traces).toEqual(['a.npy', 'c.npy']);
  });

  test('leave no role or class for a later file of a removed one’s name', () => {
    const spec = edited(
      classed(0, 'fixed'),
      classed(1, 'random'),
      (own, shown) => withRole(own, shown, [rows[2]], 'unused'),
      (own, shown) => withoutFiles(own, shown, [rows[0], rows[2]]),
    );
    expect(JSON.stringify(spec)).not.toMatch(/[ac]\.npy/);
    expect(spec.classes.random).toEqual(['b.npy']);
  });
});

describe('a typed selection', () => {
  const paths = Array.from({ length: 12 }, (_, at) => `run2/t (${at + 1}).csv`);
  const numbers = (text) => selectFiles(paths, text).chosen.map((path) => paths.indexOf(path) + 1);

  test.each([
    ['first 3', [1, 2, 3]],
    ['Last 2', [11, 12]],
    ['1-3', [1, 2, 3]],
    ['2 to 3, 9–10; 12', [2, 3, 9, 10, 12]],
    ['odd', [1, 3, 5, 7, 9, 11]],
    ['t (1?).csv', [10, 11, 12]],
    ['(1', [1, 10, 11, 12]],
    ['*2).CSV', [2, 12]],
  ])('%s', (text, expected) => expect(numbers(text)).toEqual(expected));

  test.each([
    ['1-3, fixd', 'No file matches “fixd”.'],
    ['40-50', 'No file matches “40-50”.'],
    ['csv', 'That is every file, which leaves none to be random.'],
  ])('%s is refused', (text, problem) => expect(selectFiles(paths, text).problem).toBe(problem));
});
