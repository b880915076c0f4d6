import type { UnrolledDesign } from '../../../core/design.ts';
import { Rounds } from '../../miniature/Rounds.tsx';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { UnrolledSchematic } from './UnrolledSchematic.tsx';
import type { UnrolledSnapshot } from './snapshot.ts';

export const UNROLLED_DRAWING: FamilyDrawing<UnrolledDesign, UnrolledSnapshot> = {
  schematic: (props) => <UnrolledSchematic {...props} />,
  subjectX: ({ step }) => (['awaitEdge', 'load'].includes(step) ? 0 : SCHEMATIC_WIDTH),
  miniature: (props) => <Rounds {...props} />,
};
