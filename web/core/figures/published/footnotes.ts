/** Footnotes on what is easy to misread in the thesis's tables. */
import type { PublishedDesign } from './thesis.ts';

export interface Footnote {
  mark: string;
  title: string;
  text: string;
  /** The published figure that carries the mark, and in which rows. */
  figure?: keyof PublishedDesign;
  appliesTo?: (design: PublishedDesign) => boolean;
}

function rows(...ids: string[]): (design: PublishedDesign) => boolean {
  return ({ id }) => ids.includes(id);
}

export const SCHEDULES_NOTE: Footnote = {
  mark: 'e',
  title: 'The schedules are inferred.',
  text:
    'The thesis’s source code was not available, so our designs follow schedules worked out from ' +
    'its cycles per byte. A small difference shows that a rebuild keeps that schedule; it does ' +
    'not confirm the thesis. Both count whole periods: 1,280 bytes for a pipeline, otherwise 64. ' +
    'The thesis’s equation 17 says bits where it means bytes.',
};

export const FOOTNOTES: readonly Footnote[] = [
  {
    mark: 'a',
    title: 'Two clocks.',
    text:
      'The unrolled rows print the slow clock, which runs the rounds, but count cycles of the fast ' +
      'one, which runs the port. The fast clock is 4, 4, 8, 16 and 32 times the slow one for 2, 4, ' +
      '5, 10 and 20 rounds (inferred).',
    figure: 'mhz',
    appliesTo: ({ family }) => family === 'Unrolled',
  },
  {
    mark: 'b',
    title: 'Rounding.',
    text:
      'pipe-21 takes 8 cycles for 64 bytes, and 0.125 prints as 0.13. Two decimals also explain ' +
      'the differences of the other pipelined, unrolled and combinatorial rows.',
    figure: 'cyclesPerByte',
    appliesTo: rows('pipe-21'),
  },
  {
    mark: 'c',
    title: 'Implied clocks.',
    text:
      'With the inferred schedules, these throughputs need another clock than the printed one: ' +
      '39.4 MHz for unroll-2, and 62.9, 69.1, 70.7 and 69.2 MHz for pipe-2, 5, 10 and 20.',
    figure: 'mbps',
    appliesTo: rows('unroll-2', 'pipe-2', 'pipe-5', 'pipe-10', 'pipe-20'),
  },
  {
    mark: 'd',
    title: 'Port limit.',
    text:
      'pipe-21’s throughput is that of its 64-bit port. Its rounds could finish a block every ' +
      'cycle, which would be 45 Gb/s.',
    figure: 'mbps',
    appliesTo: rows('pipe-21'),
  },
  SCHEDULES_NOTE,
  {
    mark: 'f',
    title: 'Low-cost schedule.',
    text:
      'The thesis gives each gate’s settling time, but not where its registers are. Ours wait ' +
      'that long for each carry and sum, and take 4% fewer cycles in all.',
    figure: 'cyclesPerByte',
    appliesTo: rows('lc-1qr', 'lc-4qr'),
  },
];

export function footnotesOn(design: PublishedDesign, figure?: string): Footnote[] {
  return FOOTNOTES.filter((note) => note.figure === figure && note.appliesTo?.(design));
}
