/** Opens one frame of a lesson in the real view, and takes its picture once the view has finished. */
import { formatFullLink } from '../../../../ui/address.ts';
import type { Address } from '../../../../ui/address.ts';
import { PAGE_STARTING } from '../../../../ui/pictureFrame.ts';
import type { Picture } from '../handout.ts';
import { draw } from './draw.ts';
import frameCss from './frame.css?inline';
import { isolate } from './isolate.ts';
import type { FrameWindow } from './isolate.ts';
import { askForNoMotion, settled, watchWork } from './settle.ts';

/** The stage of a 1280×720 projector, for which the views are laid out. */
const SIZE = { width: 1280, height: 592 };
/** A view that would scroll gets a frame up to this much taller. A longer list is cut, as on screen. */
const MOST_GROWTH = 150;
const DISPLAY = { present: '1', embed: '1', theme: 'light' };

interface Opened {
  page: FrameWindow;
  isWorking: () => boolean;
}

function prepare(page: FrameWindow, isComputing: () => boolean): Opened {
  isolate(page);
  askForNoMotion(page);
  const sheet = new page.CSSStyleSheet();
  sheet.replaceSync(frameCss);
  page.document.adoptedStyleSheets = [...page.document.adoptedStyleSheets, sheet];
  return { page, isWorking: watchWork(page, isComputing) };
}

function started(frame: HTMLIFrameElement, signal: AbortSignal): Promise<Opened> {
  return new Promise((resolve, reject) => {
    frame.addEventListener(PAGE_STARTING, (event) => {
      event.preventDefault();
      const { detail } = event as CustomEvent<() => boolean>;
      resolve(prepare(frame.contentWindow as FrameWindow, detail));
    });
    // The page starts before it has loaded, or not at all.
    frame.addEventListener('load', () => reject(new PageRefused()));
    signal.addEventListener('abort', () => reject(signal.reason as Error));
  });
}

/** No view can be opened, so there is no point in trying the next. */
export class PageRefused extends Error {
  override message =
    'The site could not open its own page in a frame. Check the connection, and that the host allows framing.';
}

const textOf = (node: Element | null): string =>
  (node?.textContent ?? '').replace(/\s+/g, ' ').trim();

/** A damaged link opens some other frame, whose picture would mislead. */
function throwIfFaulty(document: Document): void {
  const fault = document.querySelector(
    '.view-message[role=alert] p, [aria-label=Notices] p, .problem-banner [role=alert], .problem[role=alert]',
  );
  // A view that is marked as failed gives the reason in its heading.
  const reason = fault ?? document.querySelector('main:has([data-failed]) h1');
  if (reason) throw new Error(`The view said: “${textOf(reason)}”`);
}

/** For each pane that scrolls, the height of what it hides. */
function hiddenHeights(part: Element): number[] {
  const scrolls = (pane: Element): boolean => /auto|scroll/.test(getComputedStyle(pane).overflowY);
  return [part, ...part.querySelectorAll('*')]
    .filter((pane) => pane.scrollHeight > pane.clientHeight + 4 && scrolls(pane))
    .map((pane) => pane.scrollHeight - pane.clientHeight);
}

function wordsOf(document: Document, part: Element): Omit<Picture, 'bitmap'> {
  const heading = textOf(document.querySelector('h1'));
  const all = (selector: string): Element[] =>
    [...part.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
  /** Several figures may share a sentence, and many start with the heading. */
  const joined = (texts: string[]): string => {
    const own = texts.map((text) => text.replace(/\s+/g, ' ').replace(heading, '').trim());
    return [...new Set(own.flatMap((text) => text.split(/(?<=\.) (?=[A-Z])/)))].join(' ').trim();
  };
  const captions = all('svg[data-figure]').map((each) => each.getAttribute('data-caption') ?? '');
  const origins = [...new Set(all('.provenance').map(textOf))].join(', ');
  const view = `The ${document.title.replace(' · ChaCha Lab', '')} view.`;
  const source = joined(captions) || `${view}${origins && ` Its figures are ${origins}.`}`;
  return {
    heading: /[\p{L}\p{N})]$/u.test(heading) ? `${heading}.` : heading,
    caption:
      hiddenHeights(part).length > 0 ? `${source} The live view scrolls to show more.` : source,
    description: `${heading} ${joined(all('figcaption').map(textOf)) || view}`.trim(),
    shownText: `${heading} ${(part as HTMLElement).innerText}`,
  };
}

/** The frame is put in `holder` while it works: browsers slow down one that is out of sight. */
export async function takePicture(
  { path, query }: Address,
  holder: HTMLElement,
  signal: AbortSignal,
): Promise<Picture> {
  signal.throwIfAborted();
  const url = new URL(formatFullLink({ path, query: { ...query, ...DISPLAY } }), location.href);
  // A browser may refuse to frame the very address that it is showing.
  url.searchParams.set('picture', '1');
  const frame = Object.assign(document.createElement('iframe'), {
    width: String(SIZE.width),
    height: String(SIZE.height),
    title: 'The view whose picture is being taken',
    inert: true,
    src: url.href,
  });
  try {
    const starting = started(frame, signal);
    holder.append(frame);
    const { page, isWorking } = await starting;
    const rest = (): Promise<void> => settled(page, isWorking, signal);
    const find = (selector: string): Element | null => page.document.querySelector(selector);
    await rest();
    throwIfFaulty(page.document);

    const part = (): Element => find('.view-frame-body') ?? page.document.body;
    const drawer = find('.view-frame-body > .drawer');
    if (drawer) {
      frame.width = String(SIZE.width + drawer.clientWidth);
      await rest();
    }
    const growth = Math.max(0, ...hiddenHeights(part()).filter((height) => height <= MOST_GROWTH));
    if (growth > 0) {
      frame.height = String(SIZE.height + growth);
      await rest();
    }

    return { ...wordsOf(page.document, part()), bitmap: await draw(page, part()) };
  } finally {
    // This also ends its workers.
    frame.remove();
  }
}
