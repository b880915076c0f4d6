/** What all the attacks share. Every score is a pure function of these and its trial. */

export interface Conditions {
  key: Uint8Array;
  /** The standard deviation, in transitions. */
  noise: number;
  /** Of the counters, nonces, masks and noise. */
  seed: number;
  /** How many traces the attacker gets. */
  budget: number;
}

/** What decides the traces. */
export type Device = Omit<Conditions, 'budget'>;

export const FEWEST_TRACES = 100;
export const MOST_TRACES = 1_000_000;
export const DECADES = [1e2, 1e3, 1e4, 1e5];

const ROUND_COUNTS = DECADES.flatMap((decade) => [1, 1.5, 2, 3, 5, 7].map((step) => step * decade));

/** The numbers of traces after which the attack makes a guess. */
export function checkpointsOf(budget: number): number[] {
  return [...ROUND_COUNTS.filter((count) => count < budget), budget];
}
