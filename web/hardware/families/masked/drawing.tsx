import type { MaskedDesign } from '../../../core/design.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import { CHAIN_RIGHT, CHAIN_X } from './CarryChain.tsx';
import { isLeaving } from './sharedSnapshot.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { MaskedSchematic } from './MaskedSchematic.tsx';
import { Masked } from './Miniature.tsx';
import type { MaskedSnapshot } from './snapshot.ts';

export const MASKED_DRAWING: FamilyDrawing<MaskedDesign, MaskedSnapshot> = {
  schematic: (props) => <MaskedSchematic {...props} />,
  subjectX(snapshot) {
    const { step, position } = snapshot;
    if (isLeaving(snapshot) || step === 'sum') return SCHEMATIC_WIDTH;
    if (step === 'carry') return CHAIN_X + ((CHAIN_RIGHT - CHAIN_X) * position) / 32;
    return step === 'write' ? SCHEMATIC_WIDTH / 2 : 0;
  },
  miniature: (props) => <Masked {...props} />,
};
