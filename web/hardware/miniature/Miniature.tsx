/** What a design's hardware is doing, small enough for a lane. */
import type { ReactNode } from 'react';
import type { Design } from '../../../hdl/catalogue/index.ts';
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
  return design.family === 'sequential' && width < NARROWEST_ROW ? 2 * ROW_HEIGHT : ROW_HEIGHT;
}

export function Miniature({
  design,
  snapshot,
  width,
  blocks,
}: MiniatureProps<Design, Snapshot> & { blocks: number }): ReactNode {
  if (design.family === 'pipelined')
    return (
      <Pipeline
        blocks={blocks}
        design={design}
        snapshot={snapshot?.kind === 'pipelined' ? snapshot : undefined}
        width={width}
      />
    );
  if (design.family === 'pfau')
    return (
      <Pfau
        blocks={blocks}
        design={design}
        snapshot={snapshot?.kind === 'pfau' ? snapshot : undefined}
        width={width}
      />
    );
  if (design.family === 'aead')
    return (
      <Aead
        design={design}
        snapshot={snapshot?.kind === 'aead' ? snapshot : undefined}
        width={width}
      />
    );
  if (design.family === 'masked' && design.adder === 'prefix')
    return (
      <Prefix
        design={design}
        snapshot={snapshot?.kind === 'prefix' ? snapshot : undefined}
        width={width}
      />
    );
  if (design.family === 'masked')
    return (
      <Masked
        design={design}
        snapshot={snapshot?.kind === 'masked' ? snapshot : undefined}
        width={width}
      />
    );
  if (design.family === 'sequential')
    return (
      <Sequential
        design={design}
        snapshot={snapshot?.kind === 'iterative' ? snapshot : undefined}
        width={width}
      />
    );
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
