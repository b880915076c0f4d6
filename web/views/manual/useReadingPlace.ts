import { useLayoutEffect } from 'react';
import type { RefObject } from 'react';

/** How far each address was scrolled. The browser restores this only for the window. */
const scrolled = new Map<string, number>();
let followedLink = false;

/**
 * Scrolls to the wanted section when a link is followed, and to where the reader was on Back and
 * Forward. `place` names the address.
 */
export function useReadingPlace(pane: RefObject<HTMLElement | null>, place: string): void {
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    const showWanted = (): void => {
      const wanted = element.querySelector<HTMLElement>('[data-wanted]');
      if (wanted) wanted.scrollIntoView();
      else element.scrollTo(0, 0);
    };
    const before = followedLink ? undefined : scrolled.get(place);
    if (before === undefined) showWanted();
    else element.scrollTo(0, before);
    followedLink = false;
    // So that the keys scroll it, unless the reader is typing a search.
    if (!document.activeElement?.matches('input')) element.focus({ preventScroll: true });

    const listening = new AbortController();
    // A click can come before the event of the scroll that led to it.
    for (const type of ['scroll', 'click'])
      element.addEventListener(type, () => scrolled.set(place, element.scrollTop), listening);
    // A link to the address that is already open changes nothing else.
    document.addEventListener(
      'click',
      ({ target }) => {
        if (target instanceof Element && target.closest('a')?.href === location.href) showWanted();
      },
      listening,
    );
    return () => listening.abort();
  }, [pane, place]);
}

window.addEventListener('click', ({ target }) => {
  followedLink = target instanceof Element && /^#\/manual/.test(target.closest('a')?.hash ?? '');
});
