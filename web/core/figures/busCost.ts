/** The authenticated cipher's cycles per byte in steady state, as the build simulates them. */
import cost from '../../../build/busCost.json' with { type: 'json' };

export interface BusCost {
  /** The core alone, through its control port. */
  standalone: number;
  /** Through TileLink, by the cycles that the master idles before each request. */
  byLatency: number[];
}

export const BUS_COST: BusCost = cost;
