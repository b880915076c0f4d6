/** A cursor that can play, step and be scrubbed. The view owns its position. */
import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { slowAddressBar } from './address.ts';
import { useMediaQuery } from './display.ts';

const LONGEST_MOTION_MS = 450;
/** Movement shorter than this reads as flicker. */
const SHORTEST_MOTION_MS = 60;
/** After a hidden tab or a stall, carry on from where it was instead of skipping ahead. */
const LONGEST_FRAME_MS = 100;
const HALF_FRAME_MS = 8;

export interface PlaybackOptions {
  position: number;
  first: number;
  last: number;
  /** Whether `last` will still grow, so that playing waits there instead of stopping. */
  growing?: boolean;
  /** Positions a second. */
  speed: number;
  onSeek: (position: number) => void;
}

export interface Playback extends PlaybackOptions {
  playing: boolean;
  /** How long a step's movement should take; 0 for none. It is also the CSS variable `--motion`. */
  motionMs: number;
  toggle: () => void;
  pause: () => void;
  /** Pauses, and goes as near to `position` as there is. */
  seek: (position: number) => void;
}

export function usePlayback(options: PlaybackOptions): Playback {
  const { position, first, last, growing = false, speed, onSeek } = options;
  const [playing, setPlaying] = useState(false);
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const stepMs = playing ? Math.min(LONGEST_MOTION_MS, 850 / speed) : LONGEST_MOTION_MS;
  const motionMs = still || stepMs < SHORTEST_MOTION_MS ? 0 : stepMs;

  const advance = useEffectEvent((steps: number) => {
    onSeek(Math.min(last, position + steps));
    if (position + steps >= last && !growing) setPlaying(false);
  });

  useEffect(() => {
    if (!playing) return;
    // The first step comes at once, so that pressing play has an immediate effect. The others fall
    // due between frames, or the clock's rounding would give one frame two steps and the next none.
    let owed = 1 + Math.min(0.5, (HALF_FRAME_MS * speed) / 1000);
    let previous: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      owed += (Math.min(now - (previous ?? now), LONGEST_FRAME_MS) * speed) / 1000;
      previous = now;
      if (owed >= 1) advance(Math.floor(owed));
      owed %= 1;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  useEffect(() => (playing ? slowAddressBar() : undefined), [playing]);

  useLayoutEffect(() => {
    const root = document.documentElement;
    root.style.setProperty('--motion', `${motionMs}ms`);
    root.toggleAttribute('data-still', motionMs === 0);
    return () => {
      root.style.removeProperty('--motion');
      root.removeAttribute('data-still');
    };
  }, [motionMs]);

  const seek = useCallback(
    (target: number) => {
      setPlaying(false);
      onSeek(Math.max(first, Math.min(last, target)));
    },
    [first, last, onSeek],
  );

  return {
    ...options,
    playing,
    motionMs,
    toggle() {
      if (!playing && position >= last && !growing) onSeek(first);
      setPlaying(!playing);
    },
    pause: () => setPlaying(false),
    seek,
  };
}
