/** The report as one HTML file that needs nothing else, and runs no script. */
import type { ReactNode } from 'react';
import { printable } from '../../../../core/text/printable.ts';
import type { Chapter } from './captures.ts';
import type { Details } from './details.ts';
import type { Entry } from './entry.ts';
import { drawn, pictureOf } from './pictures.tsx';
import { Report } from './Report.tsx';
import STYLE from './report.css?raw';

const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

export interface Contents {
  details: Details;
  entries: Entry[];
  /** Why an entry's files could not be hashed, by its id. */
  hashFailures: Partial<Record<string, string>>;
  /** A plot of several results together. */
  comparison: ReactNode;
}

export async function reportOf(contents: Contents): Promise<Blob> {
  const { details, entries, hashFailures } = contents;
  const chapters: Chapter[] = [];
  for (const entry of entries) {
    const { figures, ...section } = await entry.section();
    const pictures = await Promise.all(figures.map(pictureOf));
    const place = { number: chapters.length + 1, hashFailure: hashFailures[entry.id] };
    chapters.push({ ...section, ...place, entry, pictures });
  }
  const comparison = contents.comparison ? await pictureOf(contents.comparison) : undefined;
  const body = await drawn(
    <Report {...{ details, chapters, comparison }} />,
    (host) => host.innerHTML,
  );
  const title = Object.assign(document.createElement('title'), {
    textContent: ['Leakage assessment', printable(details.device).trim()]
      .filter(Boolean)
      .join(': '),
  });
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${POLICY}">${title.outerHTML}<style>${STYLE}</style>`;
  const html = `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>\n`;
  return new Blob([html], { type: 'text/html' });
}
