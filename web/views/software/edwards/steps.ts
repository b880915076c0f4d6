/** A multiplication's steps, placed along the scalar's bits from the top. */
import type { Method, Multiplication, Step } from '../../../../build/software/software.js';

/** The most bits that are drawn large at once. */
export const PAGE_BITS = 24;

export interface PlacedStep extends Step {
  /** The bits that come before it, and those done once it ends. */
  start: number;
  end: number;
}

export function placed({ steps }: Multiplication): PlacedStep[] {
  let end = 0;
  return steps.map((step) => ({ ...step, start: end, end: (end += step.bits) }));
}

/** The bits of the page that holds the step `index`. A page has whole digits. */
export function pageOf(
  steps: readonly PlacedStep[],
  index: number,
  window: number,
): [number, number] {
  const digits = Math.floor(PAGE_BITS / window);
  const first = index - (index % digits);
  const page = steps.slice(first, first + digits);
  return [page[0]?.start ?? 0, page.at(-1)?.end ?? 0];
}

export function binary({ digit, bits }: Step): string {
  return digit.toString(2).padStart(bits, '0');
}

/** The digit as an observer could deduce it from the step's operations, if only one fits. It ignores `step.digit`. */
export function inferred(method: Method, { added, reads, bits }: Step): number | undefined {
  if (method === 'stop-early') return reads.length - 1;
  if (method === 'constant' || method === 'direct') return undefined;
  if (!added) return 0;
  return bits === 1 ? 1 : undefined;
}
