import { Code, Link, Share2 } from 'lucide-react';
import { memo, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, formatAddress } from './address.ts';
import type { Query } from './address.ts';
import { download } from './download.ts';

function fileName(figure: SVGSVGElement, format: string): string {
  const words = `chacha-lab ${currentAddress().path} ${figure.dataset.figure ?? ''}`;
  return `${words.toLowerCase().replace(/[^a-z0-9]+/g, '-')}.${format}`;
}

function linkTo(changes: Query = {}): string {
  const { path, query } = currentAddress();
  return new URL(formatAddress({ path, query: { ...query, ...changes } }), location.href).href;
}

function embedCode(): string {
  const source = linkTo({ embed: '1' }).replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<iframe src="${source}" title="ChaCha Lab" width="1280" height="720" allow="clipboard-write"></iframe>`;
}

/** The link to this frame, and every figure on the page as SVG or PNG. */
export const ShareMenu = memo(function ShareMenu(): ReactNode {
  const id = useId();
  const [figures, setFigures] = useState<SVGSVGElement[]>([]);
  const [status, setStatus] = useState('');

  function onToggle(): void {
    setFigures([...document.querySelectorAll<SVGSVGElement>('svg[data-figure]')]);
    setStatus('');
  }

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied.');
    } catch {
      setStatus('The browser refused the clipboard. Copy the link from the address bar.');
    }
  }

  async function save(figure: SVGSVGElement, format: 'svg' | 'png'): Promise<void> {
    try {
      const { exportFigure } = await import('./exportFigure.ts');
      download(
        fileName(figure, format),
        await exportFigure(figure, figure.dataset.caption ?? '', format),
      );
    } catch (error) {
      setStatus(`The figure could not be saved: ${(error as Error).message}`);
    }
  }

  return (
    <>
      <button
        type="button"
        className="icon"
        popoverTarget={id}
        aria-label="Share and export"
        title="Share and export"
      >
        <Share2 />
      </button>
      <div id={id} popover="auto" className="menu share-menu" onToggle={onToggle}>
        <button type="button" onClick={() => void copy(linkTo())}>
          <Link /> Copy a link to this frame
        </button>
        <button type="button" onClick={() => void copy(embedCode())}>
          <Code /> Copy HTML that embeds it
        </button>
        <p className="soft small">The link contains any key and message that you typed.</p>
        {figures.map((figure) => (
          <div key={figure.dataset.figure} className="row">
            <span>{figure.dataset.figure}</span>
            {(['svg', 'png'] as const).map((format) => (
              <button
                key={format}
                type="button"
                aria-label={`${figure.dataset.figure ?? ''} as ${format.toUpperCase()}`}
                onClick={() => void save(figure, format)}
              >
                {format.toUpperCase()}
              </button>
            ))}
          </div>
        ))}
        <p role="status" className="small">
          {status}
        </p>
      </div>
    </>
  );
});
