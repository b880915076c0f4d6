/** The pages of docs/, which `scripts/build/manual.ts` renders. They come as one file, so that search has them all. */
import type { ManualPage } from '../../core/site/manual.ts';

export const PAGES = Object.values(
  import.meta.glob<ManualPage>(['../../../docs/**/*.md', '../../../{README,CHANGELOG}.md'], {
    eager: true,
    import: 'default',
  }),
);

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };

/** Of the build's own HTML, which uses only these entities. */
export function textOf(html: string): string {
  return html
    .replace(/<thead>.*?<\/thead>|<[^>]*>/gs, '')
    .replace(/&(lt|gt|quot|#39|amp);/g, (_, name: string) => ENTITIES[name] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function findPage(id: string): ManualPage | undefined {
  return PAGES.find((page) => page.id === id);
}

export function titleOf({ sections }: ManualPage): string {
  return textOf(sections[0]?.heading ?? '');
}

/** The parts of the manual and their pages, in the order of its first page. */
export const CONTENTS = (findPage('')?.sections.slice(1) ?? [])
  .map(({ heading, body }) => {
    // A link with a section is to part of a page that is listed by itself.
    const ids = [...body.matchAll(/href="#\/manual\/([^"?]+)"/g)].map(([, id = '']) => id);
    return { title: textOf(heading), pages: [...new Set(ids)].flatMap((id) => findPage(id) ?? []) };
  })
  .filter(({ pages }) => pages.length > 0);
