/** What a design's hardware is doing, small enough for a lane. */
import type { ReactNode } from 'react';
import type { Design } from '../../core/design.ts';
import { isDrawnAs, isSequential } from '../../core/design.ts';
import type { Snapshot } from '../snapshots/read.ts';
import { Aead } from '../families/aead/Miniature.tsx';
import { Masked } from '../families/masked/Miniature.tsx';
import { Pfau } from '../families/pfau/Miniature.tsx';
import { Pipeline } from '../families/pipelined/Miniature.tsx';
import { Prefix } from '../families/prefix/Miniature.tsx';
import { Rounds } from './Rounds.tsx';
import { Sequential } from '../families/iterative/Miniature.tsx';
import { NARROWEST_ROW, ROW_HEIGHT } from './parts.tsx';
import type { MiniatureProps } from './parts.tsx';

export function miniatureHeight(design: Design, width: number): number {
  return isSequential(design) && width < NARROWEST_ROW ? 2 * ROW_HEIGHT : ROW_HEIGHT;
}

export function Miniature({
  design,
  snapshot,
  width,
  blocks,
}: MiniatureProps<Design, Snapshot> & { blocks: number }): ReactNode {
  if (isDrawnAs(design, 'pipelined'))
    return (
      <Pipeline
        blocks={blocks}
        design={design}
        snapshot={snapshot?.kind === 'pipelined' ? snapshot : undefined}
        width={width}
      />
    );
  if (isDrawnAs(design, 'pfau'))
    return (
      <Pfau
        blocks={blocks}
        design={design}
        snapshot={snapshot?.kind === 'pfau' ? snapshot : undefined}
        width={width}
      />
    );
  if (isDrawnAs(design, 'aead'))
    return (
      <Aead
        design={design}
        snapshot={snapshot?.kind === 'aead' ? snapshot : undefined}
        width={width}
      />
    );
  if (isDrawnAs(design, 'prefix'))
    return (
      <Prefix
        design={design}
        snapshot={snapshot?.kind === 'prefix' ? snapshot : undefined}
        width={width}
      />
    );
  if (isDrawnAs(design, 'masked'))
    return (
      <Masked
        design={design}
        snapshot={snapshot?.kind === 'masked' ? snapshot : undefined}
        width={width}
      />
    );
  if (isDrawnAs(design, 'iterative') && design.drawing.sequential)
    return (
      <Sequential
        design={design}
        snapshot={snapshot?.kind === 'iterative' ? snapshot : undefined}
        width={width}
      />
    );
  if (!isDrawnAs(design, 'iterative', 'unrolled')) return null;
  return (
    <Rounds
      design={design}
      snapshot={
        snapshot?.kind === 'iterative' || snapshot?.kind === 'unrolled' ? snapshot : undefined
      }
      width={width}
    />
  );
}
