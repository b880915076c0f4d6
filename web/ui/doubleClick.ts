/** For a button that goes away: the rest of a double click would land on whatever takes its place. */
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
