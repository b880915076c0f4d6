import { useCallback, useState } from 'react';
import type { RefCallback } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** An element's size, for figures that are laid out in screen pixels. It is 0 × 0 until measured. */
export function useSize(): [RefCallback<HTMLElement>, Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
