import type { CSSProperties, ReactNode } from 'react';
import { Figure } from '../../ui/Figure.tsx';
import type { Playback } from '../../ui/usePlayback.ts';
import type { Layout } from './layout.ts';

/** Animations are slower when stepping by hand, so that they can be followed bit by bit. */
const PAUSED_SLOWDOWN = 3;

interface SceneProps {
  name: string;
  heading: string;
  description: string;
  layout: Layout;
  playback: Playback;
  children: ReactNode;
}

/** The figure of every mode. It sets `--sweep`, the time that a ripple or a slide takes. */
export function Scene({
  name,
  heading,
  description,
  layout,
  playback,
  children,
}: SceneProps): ReactNode {
  const { playing, motionMs, speed } = playback;
  const pausedMs = motionMs * PAUSED_SLOWDOWN;
  const sweepMs = playing ? Math.min(pausedMs, 800 / speed) : pausedMs;
  return (
    <div
      className={`rounds-scene ${layout.shape}-scene${motionMs > 0 ? ' moving' : ''}`}
      style={{ '--sweep': `${sweepMs}ms` } as CSSProperties}
      // A stacked layout may scroll, so it must take keyboard focus.
      tabIndex={layout.shape === 'wide' ? undefined : 0}
    >
      <Figure
        name={name}
        caption={`${heading} Values simulated by the reference cipher.`}
        description={`${heading} ${description}`}
        width={layout.width}
        height={layout.height}
      >
        {children}
        <text className="soft" x={layout.width - 2} y={layout.height - 19} textAnchor="end">
          simulated
        </text>
      </Figure>
    </div>
  );
}
