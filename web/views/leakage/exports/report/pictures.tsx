/** Turns what React draws into text for a file. React writes it, so users' text stays text. */
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { exportFigure } from '../../../../ui/exportFigure.ts';
import { inLightTheme } from '../../../../ui/lightTheme.ts';

export interface Picture {
  source: string;
  description: string | undefined;
}

/** Renders off screen, but inside the page, so that its styles apply. */
export async function drawn<T>(
  content: ReactNode,
  read: (host: HTMLElement) => T,
): Promise<Awaited<T>> {
  const host = document.body.appendChild(document.createElement('div'));
  host.className = 'visually-hidden';
  host.inert = true;
  const root = createRoot(host);
  try {
    flushSync(() => root.render(content));
    return await read(host);
  } finally {
    root.unmount();
    host.remove();
  }
}

export function pictureOf(plot: ReactNode): Promise<Picture> {
  return drawn(plot, async (host) => {
    const figure = host.querySelector('svg');
    if (!figure) throw new Error('A plot could not be drawn.');
    const caption = figure.dataset.caption ?? '';
    const svg = await inLightTheme(() => exportFigure(figure, caption, 'svg'));
    return {
      source: `data:image/svg+xml,${encodeURIComponent(await svg.text())}`,
      description: host.querySelector('figcaption')?.textContent ?? caption,
    };
  });
}
