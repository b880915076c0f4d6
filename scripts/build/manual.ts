/** Renders the manual's Markdown for the site, with its links turned into the site's addresses. */
import { posix, relative, sep } from 'node:path';
import { Marked, Renderer } from 'marked';
import type { RendererObject, Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';
import { manualPlace } from '../../web/core/site/manual.ts';
import type { ManualPage } from '../../web/core/site/manual.ts';
import { inProject } from '../support/paths.ts';

/** The pages whose ids are not their paths in docs/. */
const IDS: Record<string, string> = {
  'docs/README.md': '',
  'README.md': 'overview',
  'CHANGELOG.md': 'changelog',
};
export const PAGES_OUTSIDE_DOCS = Object.keys(IDS).filter((file) => !file.startsWith('docs/'));

/** An address with a name in capitals, as in `#/timing/ID`, is a pattern and leads nowhere. */
const ADDRESS = /^#\/(?!.*[/=][A-Z]{2,}\b)[^\s…]*$/;
/** A table with a cell longer than this holds sentences, and not figures to compare. */
const LONGEST_FIGURE = 40;
const IMAGE = /\{\{image:(.*?)\}\}/g;

const idOf = (file: string): string | undefined => IDS[file] ?? /^docs\/(.*)\.md$/.exec(file)?.[1];
const quoted = (text: string): string =>
  `"${text.replace(/&(?!#?\w+;)/g, '&amp;').replaceAll('"', '&quot;')}"`;
const withoutTags = (html: string): string => html.replace(/<[^>]*>/g, '');

function rendererFor(file: string): RendererObject {
  const resolve = (path: string): string => (path ? posix.join(posix.dirname(file), path) : file);
  const plain = new Renderer();
  let inLink = false;
  return {
    link({ href, tokens }) {
      inLink = true;
      const text = this.parser.parseInline(tokens);
      inLink = false;
      if (href.startsWith('#/')) return `<a href=${quoted(href)}>${text}</a>`;
      if (/^\w+:/.test(href))
        return `<a href=${quoted(href)} target="_blank" rel="noreferrer">${text}</a>`;
      const [path = '', anchor = ''] = href.split('#');
      const id = idOf(resolve(path));
      // The site does not hold the source code, so it names the file instead.
      if (id === undefined) return `${text} (<code>${resolve(path)}</code> in the source code)`;
      const place = manualPlace(`${id}#${anchor}`);
      const search = new URLSearchParams(place.query).toString();
      return `<a href=${quoted(`#${place.path}${search && `?${search}`}`)}>${text}</a>`;
    },
    codespan(token) {
      if (inLink || !ADDRESS.test(token.text)) return false;
      return `<a href=${quoted(token.text)}>${plain.codespan(token)}</a>`;
    },
    // It may scroll, so the keyboard must reach it.
    code(token) {
      return plain.code(token).replace('<pre>', '<pre tabindex="0">');
    },
    image: ({ href, text }) => `<img src="{{image:${resolve(href)}}}" alt=${quoted(text)}>`,
    table({ header, rows }) {
      const html = ({ tokens }: Tokens.TableCell): string => this.parser.parseInline(tokens);
      const align = (cell: Tokens.TableCell): string =>
        cell.align ? ` class="${cell.align}"` : '';
      const names = header.map((cell) => withoutTags(html(cell)));
      const head = header.map((cell) =>
        cell.text ? `<th${align(cell)}>${html(cell)}</th>` : '<td></td>',
      );
      const body = rows.map((row) =>
        row.map(
          (cell, column) =>
            `<td${align(cell)} data-column=${quoted(names[column] ?? '')}>${html(cell)}</td>`,
        ),
      );
      const isProse = body.flat().some((cell) => withoutTags(cell).length > LONGEST_FIGURE);
      const row = (cells: string[]): string => `<tr>${cells.join('\n')}</tr>\n`;
      return `<div class="table ${isProse ? 'of-prose' : 'of-figures'}" tabindex="0"><table><thead>${row(head)}</thead><tbody>${body.map(row).join('')}</tbody></table></div>\n`;
    },
  };
}

/** `file` is relative to the project. */
export function renderPage(file: string, markdown: string): ManualPage {
  const html = new Marked(gfmHeadingId(), { renderer: rendererFor(file) }).parse(markdown, {
    async: false,
  });
  if (!html.startsWith('<h1')) throw new Error(`${file} must start with its title, after “# ”.`);
  const sections = html.matchAll(/<h(\d) id="(.*?)">(.*?)<\/h\d>(.*?)(?=<h\d id=|$)/gs);
  return {
    id: idOf(file) ?? file,
    sections: [...sections].map(([, level, anchor = '', heading = '', body = '']) => ({
      anchor,
      level: Number(level),
      heading,
      body,
    })),
  };
}

export function manualPages(): Plugin {
  return {
    name: 'manual-pages',
    transform: {
      filter: { id: /\.md$/ },
      handler(source, path) {
        const file = relative(inProject(), path).replaceAll(sep, '/');
        const imports: string[] = [];
        const page = JSON.stringify(renderPage(file, source)).replace(IMAGE, (_, image: string) => {
          const name = `image${imports.length}`;
          imports.push(`import ${name} from ${JSON.stringify(inProject(image))};`);
          return `" + ${name} + "`;
        });
        return { code: `${imports.join('')}export default ${page};`, map: null, moduleType: 'js' };
      },
    },
  };
}
