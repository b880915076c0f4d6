import { useParams } from '../../ui/params.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import type { Playback } from '../../ui/usePlayback.ts';
import { PARAMS, SPEEDS } from './params.ts';

export interface Cursor {
  /** The frame shown, which may lie between two stops. */
  at: number;
  playback: Playback;
  speeds: readonly number[];
  onSpeed: (speed: number) => void;
}

/** A playback over `stops`, whose position is the `at` parameter of the address. */
export function useCursor(stops: readonly number[]): Cursor {
  const [params, set] = useParams(PARAMS);
  const at = Math.min(params.at, stops.at(-1) ?? 0);
  const playback = usePlayback({
    position: stops.findLastIndex((stop) => stop <= at),
    first: 0,
    last: stops.length - 1,
    speed: params.speed,
    onSeek: (position) => set({ at: stops[position] ?? at }),
  });
  return {
    at,
    playback,
    speeds: SPEEDS,
    onSpeed: (chosen) => set({ speed: SPEEDS.find((speed) => speed === chosen) ?? params.speed }),
  };
}
