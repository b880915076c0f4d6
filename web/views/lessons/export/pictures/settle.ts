/** Tells when a view in a frame has finished its work, from the work itself and never from a delay. */
import type { FrameWindow } from './isolate.ts';

/** What a view shows while its result is on the way. */
const WAITING = '[aria-busy=true], .view-message[role=status], .view-frame progress';
/** React commits, a plot measures itself, and React commits again. Each may take a repaint. */
const QUIET_REPAINTS = 4;
/** A view that says it is waiting, with nothing under way, is given up after this many repaints. */
const STALLED_REPAINTS = 900;

/** Counts the frame's downloads and timers. A view waits on a timer before it starts costly work. */
export function watchWork(page: FrameWindow, isComputing: () => boolean): () => boolean {
  const waits = new Set<unknown>();
  const [fetch, setTimeout, clearTimeout] = [
    page.fetch.bind(page),
    (page as Window).setTimeout.bind(page),
    (page as Window).clearTimeout.bind(page),
  ];
  Object.assign(page, {
    async fetch(...request: Parameters<typeof fetch>): Promise<Response> {
      waits.add(request);
      try {
        const response = await fetch(...request);
        await response.clone().blob();
        return response;
      } finally {
        waits.delete(request);
      }
    },
    setTimeout(run: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): number {
      const timer = setTimeout(() => {
        waits.delete(timer);
        run(...values);
      }, delay);
      waits.add(timer);
      return timer;
    },
    clearTimeout(timer: number): void {
      waits.delete(timer);
      clearTimeout(timer);
    },
  });
  return () => waits.size > 0 || isComputing() || page.document.fonts.status === 'loading';
}

/** Views skip their movements, and any recording that is slowed down to be watched. */
export function askForNoMotion(page: FrameWindow): void {
  const matchMedia = page.matchMedia.bind(page);
  page.matchMedia = (query) => matchMedia(query.includes('reduced-motion: reduce') ? 'all' : query);
}

function nextRepaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Resolves when nothing is under way, nothing says it is waiting, and the page has stopped changing. */
export async function settled(
  { document }: FrameWindow,
  isWorking: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  let quiet = 0;
  let stalled = 0;
  const observer = new MutationObserver(() => (quiet = 0));
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document.body, everything);
  try {
    while (quiet < QUIET_REPAINTS) {
      await nextRepaint();
      signal.throwIfAborted();
      const isBusy = isWorking();
      const isWaiting = document.querySelector(WAITING) ?? !document.querySelector('.app');
      quiet = isBusy || isWaiting ? 0 : quiet + 1;
      stalled = isBusy ? 0 : stalled + 1;
      if (stalled > STALLED_REPAINTS) throw new Error('The view did not come to rest.');
    }
  } finally {
    observer.disconnect();
  }
}
