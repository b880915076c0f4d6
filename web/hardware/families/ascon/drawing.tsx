import type { AsconDesign } from '../../../core/design.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { AsconSchematic } from './AsconSchematic.tsx';
import { ROUND_CYCLES } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';

const BESIDE_STATE_X = 850;

export const ASCON_DRAWING: FamilyDrawing<AsconDesign, AsconSnapshot> = {
  schematic: ({ snapshot }) => <AsconSchematic snapshot={snapshot} />,
  subjectX: ({ step, round }) =>
    step === 'round' && round.cycle === ROUND_CYCLES ? SCHEMATIC_WIDTH : BESIDE_STATE_X,
};
