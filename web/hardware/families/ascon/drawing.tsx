import type { AsconDesign } from '../../../core/design.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { AsconSchematic } from './AsconSchematic.tsx';
import { PRODUCT_X } from './layout.ts';
import { AsconMiniature } from './Miniature.tsx';
import { ROUND_CYCLES } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';

export const ASCON_DRAWING: FamilyDrawing<AsconDesign, AsconSnapshot> = {
  schematic: ({ snapshot }) => <AsconSchematic snapshot={snapshot} />,
  subjectX: ({ step, round }) =>
    step === 'round' && round.cycle === ROUND_CYCLES ? SCHEMATIC_WIDTH : PRODUCT_X,
  miniature: (props) => <AsconMiniature {...props} />,
};
