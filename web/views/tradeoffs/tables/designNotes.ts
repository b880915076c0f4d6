/** Footnotes that belong to a design, in whichever table has it. */
import { DESIGNS } from '../../../core/catalogue.ts';
import type { Design } from '../../../core/design.ts';
import { isReduced, reducedNote } from '../../../../hdl/catalogue/reduced.ts';
import { hasTwoClocks, TWO_CLOCKS } from '../clocks.ts';
import type { Cell, Note } from './table.ts';

export const REDUCED_NOTE: Note = {
  mark: 'n',
  title: 'Not ChaCha20.',
  text: reducedNote(DESIGNS) ?? '',
};
const CLOCKS_NOTE: Note = { mark: 't', title: 'Two clocks.', text: TWO_CLOCKS };
const OWN_NOTE: Note = {
  mark: 'y',
  title: 'Your design.',
  text: 'Its clock is estimated, and its area is counted after synthesis, with no placement.',
};

export function notesOn(design: Design): Note[] {
  return [
    ...(design.findings ? [OWN_NOTE] : []),
    ...(isReduced(design) ? [REDUCED_NOTE] : []),
    ...(hasTwoClocks(design) ? [CLOCKS_NOTE] : []),
  ];
}

/** A row's cells, with its design's notes on the first. */
export function noted(design: Design, cells: readonly Cell[]): Cell[] {
  return cells.map((cell, place) => (place === 0 ? { ...cell, notes: notesOn(design) } : cell));
}
