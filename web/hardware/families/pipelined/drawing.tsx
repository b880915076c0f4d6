import type { PipelinedDesign } from '../../../core/design.ts';
import { pipelineSubjectX } from './subject.ts';
import type { FamilyDrawing } from '../drawing.ts';
import { PipelinedSchematic } from './PipelinedSchematic.tsx';
import { Pipeline } from './Miniature.tsx';
import type { PipelinedSnapshot } from './snapshot.ts';

export const PIPELINED_DRAWING: FamilyDrawing<PipelinedDesign, PipelinedSnapshot> = {
  schematic: (props) => <PipelinedSchematic {...props} />,
  subjectX: pipelineSubjectX,
  miniature: (props) => <Pipeline {...props} />,
};
