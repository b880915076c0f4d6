/** What a design's hardware is doing, small enough for a lane. A design with no drawing has none. */
import type { ReactNode } from 'react';
import { isDrawn } from '../../core/design.ts';
import type { Design } from '../../core/design.ts';
import { drawingOf } from '../families/drawings.ts';
import type { Snapshot } from '../snapshots/read.ts';
import { ROW_HEIGHT } from './parts.tsx';
import type { MiniatureProps } from './parts.tsx';

export function miniatureHeight(design: Design, width: number): number {
  const rows = isDrawn(design) ? drawingOf(design).miniatureRows?.(design, width) : undefined;
  return (rows ?? 1) * ROW_HEIGHT;
}

export function Miniature({
  design,
  snapshot,
  ...rest
}: MiniatureProps<Design, Snapshot>): ReactNode {
  if (!isDrawn(design)) return null;
  // Just after its design changes, a lane still holds the previous design's snapshot.
  const own = snapshot?.kind === design.drawing.kind ? snapshot : undefined;
  return drawingOf(design).miniature?.({ design, snapshot: own, ...rest });
}
