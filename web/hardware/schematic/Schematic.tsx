import { memo } from 'react';
import type { ReactNode } from 'react';
import type { Snapshot } from '../snapshots/read.ts';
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
import { subjectOf } from '../families/pipelined/subject.ts';
import { UnrolledSchematic } from '../families/unrolled/UnrolledSchematic.tsx';

interface SchematicProps {
  snapshot: Snapshot;
  /** Which of four quarter-round units is drawn in full. */
  unit?: number;
  onUnit?: (unit: number) => void;
  /** The block of a pipeline whose state is drawn. */
  followed?: number;
  /** Hides a pipeline's contents, in the drawing and its text alike, and asks this instead. */
  question?: string;
}

export function Drawing({
  snapshot,
  unit = 0,
  onUnit,
  followed,
  question,
}: SchematicProps): ReactNode {
  switch (snapshot.kind) {
    case 'iterative':
      return <IterativeSchematic snapshot={snapshot} unit={unit} onUnit={onUnit} />;
    case 'masked':
      return <MaskedSchematic snapshot={snapshot} unit={unit} onUnit={onUnit} />;
    case 'prefix':
      return <PrefixSchematic snapshot={snapshot} unit={unit} onUnit={onUnit} />;
    case 'aead':
      return <AeadSchematic snapshot={snapshot} unit={unit} />;
    case 'pfau':
      return <PfauSchematic snapshot={snapshot} unit={unit} onUnit={onUnit} followed={followed} />;
    case 'unrolled':
      return <UnrolledSchematic snapshot={snapshot} />;
    case 'pipelined':
      return (
        <PipelinedSchematic
          snapshot={snapshot}
          followed={followed}
          hidden={question !== undefined}
        />
      );
  }
}

/** A design's schematic, lit from one cycle's signals. */
export const Schematic = memo(function Schematic(props: SchematicProps): ReactNode {
  const { snapshot, followed, question } = props;
  const caption = `${snapshot.design.id}, cycle ${snapshot.cycle}, simulated. ${question ?? sentence(snapshot)}`;
  return (
    <Figure
      wide
      name="Schematic"
      caption={caption}
      description={question ?? describe(snapshot)}
      width={SCHEMATIC_WIDTH}
      height={SCHEMATIC_HEIGHT}
      // Panning to the block would answer the question.
      centreX={question ? SCHEMATIC_WIDTH / 2 : subjectOf(snapshot, followed)}
    >
      <Drawing {...props} />
    </Figure>
  );
});
