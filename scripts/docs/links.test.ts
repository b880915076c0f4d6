// The manual's links, and the paths that it and the source name, lead to things that exist.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { renderPage } from '../build/manual.ts';
import { inProject } from '../support/paths.ts';

const SOURCE_FOLDERS = ['cli', 'hdl', 'scripts', 'wasm/bindings', 'wasm/crates', 'web'];
const PROJECT_PATH = /`((?:\.ci|cli|docs|hdl|public|scripts|wasm|web)\/[^`\s]*)`/g;
/** A name in capitals or with a star stands for any name, as in `web/views/NAME/`. */
const FROM_PLACEHOLDER = /\/([A-Z]+(?!\.md)\b|[^/]*[*{]).*/;

const read = (file) => readFileSync(inProject(file), 'utf8');
const exists = (path) => existsSync(inProject(path));
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const filesIn = (folder, pattern) =>
  readdirSync(inProject(folder), { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

const MANUAL = filesIn('docs', /\.md$/);
const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');

const anchorsOf = (page) => renderPage(page, read(page)).sections.map(({ anchor }) => anchor);

const linksOf = (page) =>
  captures(proseOf(page), /\]\((?!\w+:)([^)]*)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });

test.each([...MANUAL, 'README.md', 'CHANGELOG.md'])('the links and paths of %s resolve', (page) => {
  const links = linksOf(page)
    .filter(({ file, anchor }) => !exists(file) || (anchor && !anchorsOf(file).includes(anchor)))
    .map(({ link }) => link);
  const paths = captures(proseOf(page), PROJECT_PATH).filter(
    (path) => !exists(path.replace(FROM_PLACEHOLDER, '')),
  );
  expect([...links, ...paths]).toEqual([]);
});

test('the pages that the source names exist', () => {
  const named = SOURCE_FOLDERS.flatMap((folder) =>
    filesIn(folder, /\.(md|py|rs|sv|tsx?|yaml)$/),
  ).flatMap((file) =>
    captures(read(file), /\b(docs\/[\w/-]+\.md)/g).map((page) => ({ file, page })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter(({ page }) => !exists(page))).toEqual([]);
});

test('the contents list every page, and a guide for every view', () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ file }) => file)];
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);

  const views = captures(read('web/app/views.ts'), /\btitle: '(.+?)'/g);
  const guides = captures(read('docs/README.md'), /\[([^\]]+)\]\(guide\//g);
  expect(views).not.toEqual([]);
  expect(views.filter((view) => !guides.includes(view))).toEqual([]);
});
