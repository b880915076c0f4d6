import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Size } from './useSize.ts';

/**
 * Text that changes in every frame of playback. While `steady`, its box keeps the largest size that
 * it has needed, so the page around it neither moves nor is laid out again.
 */
export function SteadyText({
  steady,
  children,
}: {
  steady: boolean;
  children: ReactNode;
}): ReactNode {
  const text = useRef<HTMLSpanElement>(null);
  const [room, setRoom] = useState<Size>();

  useEffect(() => {
    if (!steady || !text.current) return;
    let most: Size = { width: 0, height: 0 };
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width <= most.width && height <= most.height) return;
      most = { width: Math.max(width, most.width), height: Math.max(height, most.height) };
      setRoom(most);
    });
    observer.observe(text.current);
    return () => {
      observer.disconnect();
      setRoom(undefined);
    };
  }, [steady]);

  return (
    <span
      className="steady-text"
      style={
        room && { contain: 'size layout', containIntrinsicSize: `${room.width}px ${room.height}px` }
      }
    >
      <span ref={text}>{children}</span>
    </span>
  );
}
