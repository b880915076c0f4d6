import type { IterativeDesign } from '../../../core/design.ts';
import { NARROWEST_ROW } from '../../miniature/parts.tsx';
import { Rounds } from '../../miniature/Rounds.tsx';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { IterativeSchematic } from './IterativeSchematic.tsx';
import { Sequential } from './Miniature.tsx';
import type { IterativeSnapshot } from './snapshot.ts';

export const ITERATIVE_DRAWING: FamilyDrawing<IterativeDesign, IterativeSnapshot> = {
  schematic: (props) => <IterativeSchematic {...props} />,
  subjectX: ({ step }) => (['load', 'advance', 'add'].includes(step) ? 0 : SCHEMATIC_WIDTH),
  miniature: (props) =>
    props.design.drawing.sequential ? <Sequential {...props} /> : <Rounds {...props} />,
  miniatureRows: ({ drawing }, width) => (drawing.sequential && width < NARROWEST_ROW ? 2 : 1),
};
