/**
 * For a button that disappears when pressed. Ignores the second click of a double click, which would
 * hit whatever replaces the button.
 */
export function once(act: () => void): () => void {
  return () => {
    const listening = new AbortController();
    const listener = (event: MouseEvent): void => {
      if (event.detail <= 1) {
        listening.abort();
        return;
      }
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener('click', listener, { capture: true, signal: listening.signal });
    act();
  };
}
