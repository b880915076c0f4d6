import type { AeadDesign } from '../../../core/design.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { AeadSchematic } from './AeadSchematic.tsx';
import { Aead } from './Miniature.tsx';
import type { AeadSnapshot } from './snapshot.ts';

export const AEAD_DRAWING: FamilyDrawing<AeadDesign, AeadSnapshot> = {
  schematic: (props) => <AeadSchematic {...props} />,
  subjectX: ({ stored, verdict, poly }) =>
    stored || verdict || poly !== 'idle' ? SCHEMATIC_WIDTH : 0,
  miniature: (props) => <Aead {...props} />,
};
