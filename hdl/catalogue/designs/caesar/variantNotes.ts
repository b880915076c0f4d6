/** What each variant is for. It stands apart from the entries, because only one view loads it. */
import type { DesignSpec } from '../../design.ts';
import { VARIANTS } from './common.ts';

export interface VariantNote {
  /** For a button, beside “Plain” and “Protected”. */
  label: string;
  text: string;
  /** Whether it is one of the faults that Diehl et al. describe. */
  isLesson?: boolean;
  /** A recording that shows its leak, if the paper's 2,000 traces are too few. */
  recording?: { traces: number; messages: number };
}

const NOTES: Record<keyof typeof VARIANTS, VariantNote> = {
  bareRegisters: {
    label: 'Unmasked ports',
    text: 'This variant has a fault on purpose. Its core is protected, but registers at its ports hold the data before it is masked and after it is unmasked.',
    isLesson: true,
  },
  branching: {
    label: 'Unmasked branch',
    text: 'This variant has a fault on purpose. It unmasks the first bit of the associated data (AAD) to decide what to do. One bit leaks little, so it takes many traces.',
    recording: { traces: 100_000, messages: 1 },
    isLesson: true,
  },
  hardened: {
    label: 'Hardened',
    text: 'This variant adds registers to stop glitches, and so takes more cycles than the protected design.',
  },
};

export function variantNote({ origin, parameters }: DesignSpec): VariantNote | undefined {
  const kinds = Object.keys(VARIANTS) as (keyof typeof VARIANTS)[];
  const kind = kinds.find((each) => VARIANTS[each].value === parameters.Variant);
  return origin.variantOf && kind ? NOTES[kind] : undefined;
}
