import { Code, Link, Link2Off, ListPlus, Share2 } from 'lucide-react';
import { memo, useId, useState } from 'react';
import type { ReactNode, ToggleEvent } from 'react';
import { isSentWhole } from '../core/lessons/names.ts';
import { fileStem } from '../core/text/fileStem.ts';
import { currentAddress, formatAddress, fullUrl, typedNames, useAddress } from './address.ts';
import { COPIED, copyText } from './copyText.ts';
import { currentFrame, frameToAdd, useSharedLink, withPortableLesson } from './currentFrame.ts';
import type { SharedLink } from './currentFrame.ts';
import { download } from './download.ts';
import { figureNamed, useFigureNames } from './pageFigures.ts';
import { nounsOf } from './privateParams.ts';
import type { Address } from './address.ts';

function fileName(name: string, format: string): string {
  const words = `chacha-lab ${currentAddress().path} ${name}`;
  return `${fileStem(words.toLowerCase(), Infinity)}.${format}`;
}

function embedCode({ path, query }: Address): string {
  const link = fullUrl({ path, query: { ...query, embed: '1' } });
  const source = link.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<iframe src="${source}" title="ChaCha Lab" width="1280" height="720" allow="clipboard-write"></iframe>`;
}

function selectAll(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.select();
}

/** The link to this frame, and every figure on the page as SVG or PNG. */
export const ShareMenu = memo(function ShareMenu({ link }: { link?: SharedLink }): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  const names = useFigureNames(open);
  const [status, setStatus] = useState('');
  const [uncopied, setUncopied] = useState('');
  const typed = useAddress((address) => nounsOf(typedNames(address)));
  const holdsLesson = useAddress(({ query }) => isSentWhole(query.lesson ?? ''));
  useSharedLink(link);

  function onToggle({ newState }: ToggleEvent): void {
    setOpen(newState === 'open');
    setStatus('');
    setUncopied('');
  }

  async function copy(text: string): Promise<void> {
    const outcome = await copyText(text, 'Copy it from this box.');
    setStatus(outcome);
    setUncopied(outcome === COPIED ? '' : text);
  }

  function copyLink(write: (address: Address) => string): void {
    try {
      void copy(write(withPortableLesson(currentFrame().address)));
    } catch (error) {
      setStatus((error as Error).message);
    }
  }

  function addToLesson(): void {
    try {
      const marked = document.querySelector('[data-frame-heading]');
      const heading = (marked ?? document.querySelector('main h1'))?.textContent ?? '';
      frameToAdd.set({ ...currentFrame(), heading });
    } catch (error) {
      setStatus((error as Error).message);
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
        <button type="button" onClick={() => copyLink(fullUrl)}>
          <Link /> Copy a link to this frame
        </button>
        <button type="button" onClick={() => copyLink(embedCode)}>
          <Code /> Copy HTML that embeds it
        </button>
        <p className="soft small">
          {link?.note ??
            (typed
              ? `Both contain the ${typed} in use here, which the address bar leaves out. Whoever gets one can read it all.`
              : 'Both contain this view’s settings, and no typed key or message.')}
          {holdsLesson && ' They also contain the whole lesson.'}
        </p>
        {typed && !link && (
          <button
            type="button"
            onClick={() =>
              copyLink((address) => new URL(formatAddress(address), location.href).href)
            }
          >
            <Link2Off /> Copy a link without typed inputs
          </button>
        )}
        <button type="button" onClick={addToLesson}>
          <ListPlus /> Add this frame as a step
        </button>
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
        {uncopied && (
          <textarea
            key={uncopied}
            ref={selectAll}
            className="mono small"
            aria-label="Text to copy"
            readOnly
            rows={3}
            value={uncopied}
          />
        )}
      </div>
    </>
  );
});
