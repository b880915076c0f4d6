import { useCallback, useLayoutEffect, useRef } from 'react';

/** An event handler that keeps its identity, so that a memoised control need not render for it. */
export function useStableHandler<Args extends unknown[]>(
  handler: (...args: Args) => void,
): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
