import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesUnder, inProject } from '../../scripts/support/paths.ts';
import { VIEWS } from './views.ts';

// Or it would show the example's result, unmarked, for an address that leaves out the key.
test('no view that is said to ignore the key reads it', () => {
  const readsKey = (section) =>
    filesUnder(`web/views/${section || 'home'}`).some((file) =>
      /\buseStimulus\(/.test(readFileSync(inProject(file), 'utf8')),
    );
  const readers = VIEWS.filter(({ section }) => readsKey(section));
  expect(readers.map(({ section }) => section)).toContain('architectures');
  expect(readers.filter(({ ignores }) => ignores?.includes('key'))).toEqual([]);
});
