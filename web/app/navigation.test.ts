// Every view can be found and explains itself, and the links of its help and of the manual lead somewhere.
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { filesUnder } from '../../scripts/support/paths.ts';
import { DESIGNS } from '../core/catalogue.ts';
import { parseAddress } from '../ui/address.ts';
import { PLOTS } from '../views/leakage/params.ts';
import { CONTENTS, findPage, PAGES } from '../views/manual/pages.ts';
import { destinationAt, NAVIGATION } from './navigation.ts';
import { HOME, viewAt, VIEWS } from './views.ts';

const inManual = (id, anchor) =>
  findPage(id)?.sections.some((section) => !anchor || section.anchor === anchor);

describe.each(VIEWS)('#/$section', (view) => {
  test.skipIf(view === HOME)('is in a group, with a sentence on its purpose', () => {
    const destination = destinationAt(`/${view.section}/anything`);
    expect(destination.purpose).toMatch(/^[A-Z].{20,80}\.$/);
    expect(NAVIGATION.flatMap(({ destinations }) => destinations)).toContain(destination);
  });

  test('has help, whose links into the manual are alive', async () => {
    const { topics } = (await view.help()).HELP;
    expect(topics).not.toEqual([]);
    for (const { title, text, legend, manual } of topics) {
      expect(text.join(' ').length, title).toBeGreaterThan(60);
      expect(inManual(...manual.split('#')), manual).toBe(true);
      for (const [mark] of legend) expect(renderToStaticMarkup(mark)).not.toMatch(/^$|NaN/);
    }
  });
});

async function topicAt(route, screen = '') {
  const address = parseAddress(route);
  return (await viewAt(address.path).help()).HELP.topicAt(address, screen);
}

test('every design’s drawing and every plot of Leakage has a topic', async () => {
  for (const { id } of DESIGNS) expect(await topicAt(`#/architectures/${id}`), id).toBeDefined();
  for (const plot of PLOTS) expect(await topicAt('#/leakage', plot), plot).toBeDefined();
});

test('the site has every page of docs/, and lists it in its contents', () => {
  const files = filesUnder('docs').filter((file) => /(?<!README)\.md$/.test(file));
  const listed = CONTENTS.flatMap(({ pages }) => pages.map(({ id }) => `docs/${id}.md`));
  expect(files.length).toBeGreaterThan(50);
  expect(listed).toEqual(expect.arrayContaining(files));
});

test('every link in the site’s manual leads to a section, a view or another site', () => {
  const links = PAGES.flatMap(({ id, sections }) =>
    sections
      .flatMap(({ body }) => [...body.matchAll(/<a href="(?!https:)(.*?)"/g)])
      .map(([, href]) => ({ id, href: href.replaceAll('&amp;', '&') })),
  );
  const isAlive = ({ href }) => {
    const { path, query } = parseAddress(href);
    if (!href.startsWith('#/')) return false;
    return /^\/manual\b/.test(path) ? inManual(path.slice(8), query.section) : viewAt(path);
  };
  expect(links.length).toBeGreaterThan(300);
  expect(links.filter((link) => !isAlive(link))).toEqual([]);
});
