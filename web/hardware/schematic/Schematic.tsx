import { memo } from 'react';
import type { ReactNode } from 'react';
import { drawingOf } from '../families/drawings.ts';
import type { Snapshot } from '../snapshots/read.ts';
import { sentence } from '../snapshots/sentence.ts';
import { Figure } from '../../ui/Figure.tsx';
import { SCHEMATIC_HEIGHT, SCHEMATIC_WIDTH } from './context.ts';
import { describe } from './describe.ts';

interface SchematicProps {
  snapshot: Snapshot;
  /** Which of several quarter-round units is drawn in full. */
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
  const hidden = question !== undefined;
  return drawingOf(snapshot.design).schematic({ snapshot, unit, onUnit, followed, hidden });
}

/**
 * Where to pan to. Set-up is at the left, and panning to a hidden block would give away the answer.
 */
function centreOf({ snapshot, followed, question }: SchematicProps): number {
  if (question) return SCHEMATIC_WIDTH / 2;
  return snapshot.cycle <= 0 ? 0 : drawingOf(snapshot.design).subjectX(snapshot, followed);
}

/** A design's schematic, lit from one cycle's signals. */
export const Schematic = memo(function Schematic(props: SchematicProps): ReactNode {
  const { snapshot, question } = props;
  const caption = `${snapshot.design.id}, cycle ${snapshot.cycle}, simulated. ${question ?? sentence(snapshot)}`;
  return (
    <Figure
      wide
      name="Schematic"
      caption={caption}
      description={() => question ?? describe(snapshot)}
      width={SCHEMATIC_WIDTH}
      height={SCHEMATIC_HEIGHT}
      centreX={centreOf(props)}
    >
      <Drawing {...props} />
    </Figure>
  );
});
