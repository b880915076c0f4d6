import type { PfauDesign } from '../../../core/design.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { PfauSchematic } from './PfauSchematic.tsx';
import { Pfau } from './Miniature.tsx';
import type { PfauSnapshot } from './snapshot.ts';

export const PFAU_DRAWING: FamilyDrawing<PfauDesign, PfauSnapshot> = {
  schematic: (props) => <PfauSchematic {...props} />,
  subjectX: ({ finalised, stalled }) => (finalised || stalled ? SCHEMATIC_WIDTH : 0),
  miniature: (props) => <Pfau {...props} />,
};
