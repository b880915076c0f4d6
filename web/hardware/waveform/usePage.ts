import { useContext } from 'react';
import type { Progress } from '../../core/simulation/simulation.ts';
import { PlayingContext } from '../../ui/playing.ts';
import { useReadAhead } from '../readAhead.ts';
import type { Read } from '../readAhead.ts';
import { windowAround } from './cycleWindow.ts';

/** A chart's page of `span` cycles that holds the cursor. While playing, the next is read ahead. */
export function usePage<T>(
  read: Read<T>,
  cycle: number,
  span: number,
  progress: Progress,
): T | undefined {
  const playing = useContext(PlayingContext);
  const { first, last } = windowAround(cycle, span, progress);
  const next = windowAround(cycle + span, span, progress);
  const isNextWanted = playing && next.first <= next.last;
  return useReadAhead(read, [first, last], isNextWanted ? [[next.first, next.last]] : [])?.value;
}
