/** What a design's hardware is doing, small enough for a lane. */
import type { ReactNode } from 'react';
import type { Design } from '../../../hdl/catalogue/index.ts';
import type { Moment } from '../snapshots/read.ts';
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
  moment,
  width,
  blocks,
}: MiniatureProps<Design, Moment> & { blocks: number }): ReactNode {
  if (design.family === 'pipelined')
    return (
      <Pipeline
        blocks={blocks}
        design={design}
        moment={moment?.kind === 'pipelined' ? moment : undefined}
        width={width}
      />
    );
  if (design.family === 'pfau')
    return (
      <Pfau
        blocks={blocks}
        design={design}
        moment={moment?.kind === 'pfau' ? moment : undefined}
        width={width}
      />
    );
  if (design.family === 'aead')
    return (
      <Aead design={design} moment={moment?.kind === 'aead' ? moment : undefined} width={width} />
    );
  if (design.family === 'masked' && design.adder === 'prefix')
    return (
      <Prefix
        design={design}
        moment={moment?.kind === 'prefix' ? moment : undefined}
        width={width}
      />
    );
  if (design.family === 'masked')
    return (
      <Masked
        design={design}
        moment={moment?.kind === 'masked' ? moment : undefined}
        width={width}
      />
    );
  if (design.family === 'sequential')
    return (
      <Sequential
        design={design}
        moment={moment?.kind === 'iterative' ? moment : undefined}
        width={width}
      />
    );
  return (
    <Rounds
      design={design}
      moment={moment?.kind === 'iterative' || moment?.kind === 'unrolled' ? moment : undefined}
      width={width}
    />
  );
}
