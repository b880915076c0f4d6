import { useEffect, useEffectEvent } from 'react';
import { useDisplay } from '../../ui/display.ts';
import type { Direction } from '../../ui/Transport.tsx';
import { areKeysBlocked, useClaimedKeys } from '../../ui/useKeys.ts';

const PAGE_KEYS: Record<string, Direction> = { PageDown: 1, PageUp: -1 };

/** Some clickers send arrows, so when presenting those move the lesson too, instead of its view. */
export function useClicker(click: (direction: Direction) => void): void {
  const { presenting } = useDisplay();
  const [forward, back] = [(): void => click(1), (): void => click(-1)];
  useClaimedKeys({
    PageDown: forward,
    PageUp: back,
    ...(presenting && { ArrowRight: forward, ArrowLeft: back }),
  });

  // A code editor would swallow the page keys, so they are captured first to keep the lesson
  // moving.
  const takeFromEditor = useEffectEvent((event: KeyboardEvent) => {
    const direction = PAGE_KEYS[event.key];
    const { defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!direction || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    if (areKeysBlocked()) return;
    event.preventDefault();
    event.stopPropagation();
    click(direction);
  });

  // A slider that was dragged is blurred, or it would swallow the arrow keys. One that was reached
  // by keyboard keeps its focus.
  const leaveSlider = useEffectEvent(() => {
    const dragged = document.querySelector<HTMLElement>(':is([type=range], [role=slider]):focus');
    if (presenting) dragged?.blur();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('keydown', (event) => takeFromEditor(event), options);
    document.addEventListener('pointerup', () => leaveSlider(), options);
    return () => listening.abort();
  }, []);
}
