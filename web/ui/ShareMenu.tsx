import { Code, Link, Share2 } from 'lucide-react';
import { memo, useId, useState } from 'react';
import type { ReactNode, ToggleEvent } from 'react';
import { currentAddress, formatAddress } from './address.ts';
import type { Query } from './address.ts';
import { download } from './download.ts';
import { figureNamed, useFigureNames } from './pageFigures.ts';

function fileName(name: string, format: string): string {
  const words = `chacha-lab ${currentAddress().path} ${name}`;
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
  const [open, setOpen] = useState(false);
  const names = useFigureNames(open);
  const [status, setStatus] = useState('');

  function onToggle({ newState }: ToggleEvent): void {
    setOpen(newState === 'open');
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

  async function save(name: string, format: 'svg' | 'png'): Promise<void> {
    try {
      const { exportFigure } = await import('./exportFigure.ts');
      const figure = figureNamed(name);
      download(
        fileName(name, format),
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
        {names.map((name) => (
          <div key={name} className="row">
            <span>{name}</span>
            {(['svg', 'png'] as const).map((format) => (
              <button
                key={format}
                type="button"
                aria-label={`${name} as ${format.toUpperCase()}`}
                onClick={() => void save(name, format)}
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
