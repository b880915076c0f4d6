/** The frames of a message: its key, five stages for each block, the tag and the cost. */
import type { StageCounts } from '../../../../build/software/software.js';

export const STAGES = [
  'cut',
  'add',
  'multiply',
  'fold',
  'carry',
] as const satisfies (keyof StageCounts)[];

export interface Frame {
  stage: 'key' | (typeof STAGES)[number] | 'tag' | 'cost';
  /** From 0. */
  block: number;
}

/** `data` is in hex. */
export function blockCount(data: string): number {
  return Math.ceil(data.length / 32);
}

export function lastFrame(blocks: number): number {
  return STAGES.length * blocks + 2;
}

export function frameAt(at: number, blocks: number): Frame {
  const block = Math.floor((at - 1) / STAGES.length);
  if (at === 0) return { stage: 'key', block: 0 };
  if (block >= blocks) return { stage: at === lastFrame(blocks) ? 'cost' : 'tag', block };
  return { stage: STAGES[(at - 1) % STAGES.length] ?? 'cut', block };
}

/** The same place in a message of another length. If its block no longer exists, the tag's frame. */
export function sameFrame(at: number, blocks: number, otherBlocks: number): number {
  const tag = lastFrame(otherBlocks) - 1;
  return frameAt(at, blocks).stage === 'tag' ? tag : Math.min(at, tag);
}
