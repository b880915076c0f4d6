import type { ReactNode } from 'react';
import type { MiniatureProps } from '../miniature/parts.tsx';

interface DrawingProps<Snapshot> {
  snapshot: Snapshot;
  /** Which of several units or cores is drawn in full. */
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
  /** The block of a pipeline whose state is drawn. */
  followed: number | undefined;
  /** A pipeline's contents are left out, for the class to predict. */
  hidden: boolean;
}

/**
 * A family's pictures. They are separate from its reader, so that a page can load the reader alone.
 */
export interface FamilyDrawing<Design, Snapshot> {
  schematic(props: DrawingProps<Snapshot>): ReactNode;
  /**
   * The x, in the drawing's units, of what changed in this cycle, so that a phone can pan there.
   */
  subjectX(snapshot: Snapshot, followed?: number): number;
  /** What the hardware is doing, small enough for a lane of a race. Only ChaCha's designs race. */
  miniature?(props: MiniatureProps<Design, Snapshot>): ReactNode;
  /** How many rows the miniature takes, if it is ever more than one. */
  miniatureRows?(design: Design, width: number): number;
}
