import type { PrefixDesign } from '../../../core/design.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import { isLeaving } from '../masked/sharedSnapshot.ts';
import { TREE_RIGHT, TREE_X } from './layout.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { PrefixSchematic } from './PrefixSchematic.tsx';
import { Prefix } from './Miniature.tsx';
import type { PrefixSnapshot } from './snapshot.ts';

export const PREFIX_DRAWING: FamilyDrawing<PrefixDesign, PrefixSnapshot> = {
  schematic: (props) => <PrefixSchematic {...props} />,
  subjectX(snapshot) {
    if (isLeaving(snapshot) || snapshot.step === 'sum') return SCHEMATIC_WIDTH;
    return snapshot.step === 'level' ? (TREE_X + TREE_RIGHT) / 2 : 0;
  },
  miniature: (props) => <Prefix {...props} />,
};
