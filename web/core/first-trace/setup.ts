/** The experiments of the oscilloscope's first scenes. */
import { requireDesign } from '../catalogue.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { inputsOf } from '../power/inputs.ts';
import { defaultSetup } from '../power/setup.ts';
import type { Setup, Span } from '../power/setup.ts';

/** It writes one word in each cycle, so a sample can be counted by hand. */
export const DESIGN = requireDesign('seq32-1qr');

/** The eight operations of its first quarter round. */
export const QUARTER_ROUND = { kind: 'cycles', first: 4, last: 11 } satisfies Span;
export const WHOLE_BLOCK = { kind: 'rounds', first: 1, last: DESIGN.cipher.rounds } satisfies Span;

/** `stimulus` is the fixed class's. */
export function setupFor(stimulus: Stimulus, changes: Partial<Setup> = {}): Setup {
  const { design = DESIGN } = changes;
  const fixed = inputsOf(design.cipher, stimulus);
  return { ...defaultSetup(design), span: QUARTER_ROUND, fixed, ...changes };
}
