import { expect, test } from 'vitest';
import { recordOf, specOf } from './record.ts';

const ref = (path, size = 10) => ({
  path,
  size,
  source: new File([path], path, { lastModified: 7 }),
});
const LABELS = ref('bench/labels.npy');
const FILES = [ref('bench/fixed/traces.npy'), ref('bench/random/traces.npy'), LABELS];
const CHOICES = { classes: { kind: 'labels', file: LABELS }, swap: true, later: [{ any: 1 }] };
const RECORD = recordOf({
  inspection: {},
  capture: { spec: { files: FILES, ...CHOICES, layout: {} }, manifest: { files: [] } },
});

test('a record holds every choice, and no file’s contents', () => {
  expect(RECORD.capture).toEqual({
    ...CHOICES,
    files: FILES.map(({ path, size }) => ({ path, size, modified: 7 })),
    classes: { kind: 'labels', file: { path: 'bench/labels.npy', size: 10, modified: 7 } },
  });
});

test('files are found again in a renamed folder, in any order', () => {
  const moved = FILES.map(({ path }) => ref(path.replace('bench', 'old/copy')));
  const { spec, missing } = specOf(RECORD, [ref('notes.txt'), ...moved.toReversed()]);
  expect(missing).toEqual([]);
  expect(spec).toMatchObject({ swap: true, later: [{ any: 1 }] });
  expect(spec.files.map(({ path, source }) => [path, source.name])).toEqual(
    FILES.map(({ path }, index) => [path, moved[index].path]),
  );
  expect(spec.classes.file.source).toBe(moved[2].source);
});

test('a file of another size, or one file for two, is missing', () => {
  expect(specOf(RECORD, [ref('traces.npy'), ref('labels.npy', 11)]).missing).toEqual([
    'bench/random/traces.npy',
    'bench/labels.npy',
  ]);
});
