import { expect, test } from 'vitest';
import { renderPage } from '../../../scripts/build/manual.ts';
import { searcher } from './search.ts';

const render = (id, markdown) => renderPage(`docs/${id}.md`, markdown);

const search = searcher([
  render('a', '# Plots\n\nA **t-test** needs a < b.\n\n## Zoom\n\nThe nonce is ±4.5.'),
  render('b', `# Inputs\n\n## The nonce\n\n${'Filler. '.repeat(80)}Announce χ² here.`),
]);
const found = (query) => search(query).map(({ page, anchor }) => `${page.id}#${anchor}`);

test.each([
  ['NONCE', ['b#the-nonce', 'a#zoom']],
  ['  plots   non ', ['a#zoom']],
  ['t test', ['a#']],
  ['"t-test"', ['a#']],
  ['4.5', ['a#zoom']],
  ['χ²', ['b#the-nonce']],
  ['ounce', []],
  ['strong', []],
  ['nonce missing', []],
  ['(.*[\\', []],
])('“%s” finds %j', (query, expected) => {
  expect(found(query)).toEqual(expected);
});

test('an excerpt is plain text from around the word', () => {
  expect(search('needs')[0].excerpt).toBe('A t-test needs a < b.');
  expect(search('announce')[0].excerpt).toMatch(/^… (Filler\. ){1,9}Announce χ² here\.$/);
});
