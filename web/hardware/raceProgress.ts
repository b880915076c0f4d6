/** What the race on screen has given away, so that a lesson knows which answers have been seen. */
import { Store } from '../ui/store.ts';

export interface RaceProgress {
  /** The ids of all lanes. */
  designs: readonly string[];
  messageBytes: number;
  /** The designs whose total of cycles can be read. */
  counted: readonly string[];
  /** The designs whose time, or place by time, can be read. */
  timed: readonly string[];
}

/** Undefined while no race is on screen. */
export const raceProgress = new Store<RaceProgress | undefined>(undefined);
