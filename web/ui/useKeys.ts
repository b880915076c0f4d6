/** Keys that work wherever the focus is, unless the focused control has its own use for them. */
import { useEffectEvent, useLayoutEffect } from 'react';

/** By `KeyboardEvent.key`, with `Shift+` before the names of arrows. */
export type KeyMap = Record<string, (() => void) | undefined>;

const EDITORS = 'textarea, [contenteditable=true]';
/** The transport's own slider is moved by the transport's keys, which reveal an answer before they step. */
const SLIDERS = ':is(input[type=range], [role=slider]):not([data-transport-slider])';
const SLIDER_KEYS = /^(Arrow.*|Home|End)$/;

function belongsToControl(event: KeyboardEvent, clicked: EventTarget | null): boolean {
  const { key, shiftKey, target } = event;
  if (!(target instanceof Element)) return false;
  // A presenter's clicker sends these, and must work whatever was touched last.
  if (key === 'PageUp' || key === 'PageDown') return target.matches(EDITORS);
  if (target.matches(`${EDITORS}, input:not([type=range])`)) return true;
  if (/^Arrow(Up|Down)$/.test(key) && target.closest('[data-own-arrows]')) return true;
  if (target.matches(SLIDERS) && SLIDER_KEYS.test(key)) return !shiftKey;
  if (key.length > 1) return target.matches('select') && (key === 'Home' || key === 'End');
  // Space activates a control that was reached by keyboard. After a click on one, it still plays and pauses.
  const wasClicked = clicked instanceof Node && target.contains(clicked);
  return (
    !wasClicked && target.matches(key === ' ' ? 'button, select, summary, [role=button]' : 'select')
  );
}

/** By a dialog whose work would be lost if a key moved the page behind it, or by a form beside the view. */
export function areKeysBlocked(): boolean {
  return document.querySelector('dialog[data-blocks-keys], [data-own-keys]:focus-within') !== null;
}

/** The keys that `useClaimedKeys` has taken from every other listener. */
const claimed = new Set<string>();

function useListener(actionFor: (name: string) => KeyMap[string]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent, clicked: EventTarget | null) => {
    const name = event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key;
    const action = actionFor(name);
    if (
      !action ||
      areKeysBlocked() ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      belongsToControl(event, clicked)
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });

  // Before the first paint, so that a key pressed as the view appears is not lost.
  useLayoutEffect(() => {
    let clicked: EventTarget | null = null;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', ({ target }) => (clicked = target), options);
    window.addEventListener(
      'keydown',
      (event) => {
        if (event.key === 'Tab') clicked = null;
        onKeyDown(event, clicked);
      },
      options,
    );
    return () => listening.abort();
  }, []);
}

export function useKeys(keys: KeyMap): void {
  useListener((name) => (claimed.has(name) ? undefined : keys[name]));
}

/** Keys that override the view's, as a lesson's do. One component at a time may claim a key. */
export function useClaimedKeys(keys: KeyMap): void {
  const names = Object.keys(keys).join();
  useLayoutEffect(() => {
    for (const name of names.split(',')) claimed.add(name);
    return () => names.split(',').forEach((name) => claimed.delete(name));
  }, [names]);
  useListener((name) => keys[name]);
}
