/** Every order in which the low-cost AND's shares can arrive, each with the toggles that it causes. */
import type { Arrival, Start } from '../../../build/gadgets/gadgets.js';
import type { Lab } from '../../core/gadgets/lab.ts';
import { presetText } from '../../core/gadgets/presets.ts';

const SHARES = ['x0', 'x1', 'y0', 'y1'];

export interface Order {
  shares: string[];
  /** The shares that arrive at each time step. */
  steps: string[][];
  arrivals: Arrival[];
  leaks: boolean;
}

function permutations(items: readonly string[]): string[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

/** With `together`, all but the last share arrive at once. */
export function analyseOrders(lab: Lab, start: Start, together: boolean): Promise<Order[]> {
  const subject = { source: presetText('lc-and') };
  return Promise.all(
    permutations(SHARES).map(async (shares) => {
      const steps = together
        ? [shares.slice(0, -1), shares.slice(-1)]
        : shares.map((share) => [share]);
      const names = steps.map((arriving) => arriving.join(' '));
      const arrivals = await lab.ask(subject, 'arrivals', names, start);
      return { shares, steps, arrivals, leaks: arrivals.some(({ leaks }) => leaks) };
    }),
  );
}

export function ordersText(orders: readonly Order[]): string {
  const leaking = orders.filter(({ leaks }) => leaks).length;
  return `${leaking === orders.length ? 'All' : `${leaking} of the`} ${orders.length} orders leak`;
}
