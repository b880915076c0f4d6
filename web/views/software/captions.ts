/** Phrases that the experiments share. */

export const OUR_COUNTS =
  'The operation counts are ours, from simulated code; they are not cycles.';

/** Such as “14.6% fewer”. */
export function fewer(before: number, now: number): string {
  const percent = 100 * (1 - now / before);
  return `${Math.abs(percent).toFixed(1)}% ${percent < 0 ? 'more' : 'fewer'}`;
}
