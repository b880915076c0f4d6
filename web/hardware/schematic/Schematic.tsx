import { memo } from 'react';
import type { ReactNode } from 'react';
import type { Moment } from '../snapshots/read.ts';
import { sentence } from '../snapshots/sentence.ts';
import { Figure } from '../../ui/Figure.tsx';
import { AeadSchematic } from '../families/aead/AeadSchematic.tsx';
import { SCHEMATIC_HEIGHT, SCHEMATIC_WIDTH } from './context.ts';
import { describe } from './describe.ts';
import { IterativeSchematic } from '../families/iterative/IterativeSchematic.tsx';
import { MaskedSchematic } from '../families/masked/MaskedSchematic.tsx';
import { PfauSchematic } from '../families/pfau/PfauSchematic.tsx';
import { PipelinedSchematic } from '../families/pipelined/PipelinedSchematic.tsx';
import { PrefixSchematic } from '../families/prefix/PrefixSchematic.tsx';
import { subjectOf } from './subject.ts';
import { UnrolledSchematic } from '../families/unrolled/UnrolledSchematic.tsx';

interface SchematicProps {
  moment: Moment;
  /** Which of four quarter-round units is drawn in full. */
  unit?: number;
  onUnit?: (unit: number) => void;
  /** The block of a pipeline whose state is drawn. */
  followed?: number;
  /** Hides a pipeline's contents, in the drawing and its text alike, and asks this instead. */
  question?: string;
}

export function Drawing({
  moment,
  unit = 0,
  onUnit,
  followed,
  question,
}: SchematicProps): ReactNode {
  switch (moment.kind) {
    case 'iterative':
      return <IterativeSchematic moment={moment} unit={unit} onUnit={onUnit} />;
    case 'masked':
      return <MaskedSchematic moment={moment} unit={unit} onUnit={onUnit} />;
    case 'prefix':
      return <PrefixSchematic moment={moment} unit={unit} onUnit={onUnit} />;
    case 'aead':
      return <AeadSchematic moment={moment} unit={unit} />;
    case 'pfau':
      return <PfauSchematic moment={moment} unit={unit} onUnit={onUnit} followed={followed} />;
    case 'unrolled':
      return <UnrolledSchematic moment={moment} />;
    case 'pipelined':
      return (
        <PipelinedSchematic moment={moment} followed={followed} hidden={question !== undefined} />
      );
  }
}

/** A design's schematic, lit from one cycle's signals. */
export const Schematic = memo(function Schematic(props: SchematicProps): ReactNode {
  const { moment, followed, question } = props;
  const caption = `${moment.design.id}, cycle ${moment.cycle}, simulated. ${question ?? sentence(moment)}`;
  return (
    <Figure
      wide
      name="Schematic"
      caption={caption}
      description={question ?? describe(moment)}
      width={SCHEMATIC_WIDTH}
      height={SCHEMATIC_HEIGHT}
      // Panning to the block would answer the question.
      centreX={question ? SCHEMATIC_WIDTH / 2 : subjectOf(moment, followed)}
    >
      <Drawing {...props} />
    </Figure>
  );
});
