/** The frames that one cycle's picture is drawn from. While playing, they are fetched ahead. */
import { useMemo } from 'react';
import type { Frame } from '../core/simulation/samples.ts';
import { useReadAhead } from './readAhead.ts';
import type { Cycles } from './readAhead.ts';
import type { LiveSimulation } from './useSimulation.ts';

const CYCLES_PER_READ = 64;
/** Cycles a second. Any faster, and nearly all that was read ahead would be skipped. */
const FASTEST_READ_AHEAD = 300;

export interface CycleReader<T> {
  /** How many cycles before its own a picture needs. */
  history: number;
  /** Fetches the cycles, and says how to make a picture from some of them, its own last. */
  read: (cycles: Cycles) => Promise<{ frames: Frame[]; picture: (frames: Frame[]) => T }>;
}

/**
 * The picture of a cycle already reached. The last one stays until the next is ready. `speed` is
 * the cycles a second being played, and 0 while paused.
 */
export function useCycle<T>(
  live: LiveSimulation | undefined,
  reader: CycleReader<T> | undefined,
  cycle: number,
  speed: number,
): T | undefined {
  const { firstCycle = 0, reachedCycle = 0 } = live?.progress ?? {};
  const withHistory = (first: number, last: number): Cycles => [
    Math.max(firstCycle, first - (reader?.history ?? 0)),
    Math.min(reachedCycle, last),
  ];
  const page = Math.floor(cycle / CYCLES_PER_READ) * CYCLES_PER_READ;
  const pages = speed > 0 && speed <= FASTEST_READ_AHEAD ? [page, page + CYCLES_PER_READ] : [];
  const answer = useReadAhead(
    reader?.read,
    withHistory(cycle, cycle),
    pages
      .filter((first) => first <= reachedCycle)
      .map((first) => withHistory(first, first + CYCLES_PER_READ - 1)),
  );
  return useMemo(() => {
    if (!answer) return undefined;
    const { frames, picture } = answer.value;
    const [first, last] = answer.cycles;
    const start = frames[0]?.cycle ?? first;
    return picture(frames.slice(first - start, last + 1 - start));
  }, [answer]);
}
