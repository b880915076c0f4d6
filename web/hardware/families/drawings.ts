import type { DrawingKind, Drawn } from '../../core/design.ts';
import { AEAD_DRAWING } from './aead/drawing.tsx';
import { ASCON_DRAWING } from './ascon/drawing.tsx';
import { ITERATIVE_DRAWING } from './iterative/drawing.tsx';
import { MASKED_DRAWING } from './masked/drawing.tsx';
import { PFAU_DRAWING } from './pfau/drawing.tsx';
import { PIPELINED_DRAWING } from './pipelined/drawing.tsx';
import { PREFIX_DRAWING } from './prefix/drawing.tsx';
import { UNROLLED_DRAWING } from './unrolled/drawing.tsx';
import type { FamilyDrawing } from './drawing.ts';
import type { Snapshot } from './readers.ts';

const DRAWINGS: Record<DrawingKind, FamilyDrawing<Drawn, Snapshot>> = {
  iterative: ITERATIVE_DRAWING,
  unrolled: UNROLLED_DRAWING,
  pipelined: PIPELINED_DRAWING,
  masked: MASKED_DRAWING,
  prefix: PREFIX_DRAWING,
  pfau: PFAU_DRAWING,
  aead: AEAD_DRAWING,
  ascon: ASCON_DRAWING,
};

/** The result must be called only with this design and its snapshots. */
export function drawingOf({ drawing }: Drawn): FamilyDrawing<Drawn, Snapshot> {
  return DRAWINGS[drawing.kind];
}
