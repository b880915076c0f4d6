import { expect, test } from 'vitest';
import { renderPage } from './manual.ts';

const render = (id, markdown) => renderPage(`docs/${id}.md`, markdown);

const bodyOf = (markdown) => render('guide/here', `# Title\n\n${markdown}`).sections[0].body;
const hrefsOf = (markdown) => [...bodyOf(markdown).matchAll(/href="(.*?)"/g)].map(([, to]) => to);

test.each([
  ['[a](other.md)', '#/manual/guide/other'],
  ['[a](../reference/cpa.md#the-command)', '#/manual/reference/cpa?section=the-command'],
  ['[a](#below)', '#/manual/guide/here?section=below'],
  ['[a](../README.md)', '#/manual'],
  ['[a](../../README.md#limits)', '#/manual/overview?section=limits'],
  ['[a](../../CHANGELOG.md)', '#/manual/changelog'],
  ['[a](https://example.org/?a=1&b=2)', 'https://example.org/?a=1&amp;b=2'],
  ['`#/race?by=cycle&at=3`', '#/race?by=cycle&amp;at=3'],
  ['[`#/race`](race.md)', '#/manual/guide/race'],
])('%s leads to %s', (markdown, href) => {
  expect(hrefsOf(markdown)).toEqual([href]);
});

test('a pattern of addresses, an example of code and a source file are not links', () => {
  expect(hrefsOf('`#/timing/ID` and `#/write?lesson=NAME`\n\n```\n#/race\n```')).toEqual([]);
  expect(bodyOf('[the list](../../hdl/catalogue/index.ts)')).toContain(
    'the list (<code>hdl/catalogue/index.ts</code> in the source code)',
  );
});

test('sections have GitHub’s anchors, and code stays text', () => {
  const markdown = '# A\n\n## The `χ²` test’s use\n\n```\n<h2 id="x">y</h2>\n```\n\n## A';
  const { id, sections } = render('a/b', markdown);
  expect(id).toBe('a/b');
  expect(sections.map(({ anchor }) => anchor)).toEqual(['a', 'the-χ-tests-use', 'a-1']);
  expect(sections[1].body).toContain('&lt;h2');
  expect(() => render('a', 'No title')).toThrow('a.md must start with its title');
});

test('a table of sentences can be stacked, under its columns’ names', () => {
  const table = (cell) => bodyOf(`| Key | "Use" |\n| - | - |\n| P | ${cell} |`);
  expect(table('12.5')).toContain('of-figures');
  expect(table('A sentence that is too long for one line of a phone.')).toMatch(
    /of-prose.*data-column="&quot;Use&quot;">A sentence/s,
  );
});
