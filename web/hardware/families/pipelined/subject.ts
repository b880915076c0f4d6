/** Where each schematic shows what a cycle did, so that a phone can pan there. In the drawing's units. */
import type { PipelinedSnapshot } from './snapshot.ts';
import type { Snapshot } from '../../snapshots/read.ts';
import { isLeaving } from '../masked/sharedSnapshot.ts';
import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import { CHAIN_RIGHT, CHAIN_X } from '../masked/CarryChain.tsx';
import { pipelineLayout } from './layout.ts';
import { TREE_RIGHT, TREE_X } from '../prefix/layout.ts';

const LEFT = 0;
const MIDDLE = SCHEMATIC_WIDTH / 2;
const RIGHT = SCHEMATIC_WIDTH;

/** The output while a word comes out, and otherwise the followed block, or the entrance until it enters. */
function pipelineSubject({ design, stages, output }: PipelinedSnapshot, block = 1): number {
  if (output) return RIGHT;
  const stage = stages.findIndex((held) => held?.block === block);
  return pipelineLayout(design).slots[stage]?.registerX ?? LEFT;
}

export function subjectOf(snapshot: Snapshot, followed?: number): number {
  if (snapshot.cycle <= 0) return LEFT;
  switch (snapshot.kind) {
    case 'pipelined':
      return pipelineSubject(snapshot, followed);
    case 'iterative':
      return ['load', 'advance', 'add'].includes(snapshot.step) ? LEFT : RIGHT;
    case 'unrolled':
      return ['awaitEdge', 'load'].includes(snapshot.step) ? LEFT : RIGHT;
    case 'masked':
      if (isLeaving(snapshot) || snapshot.step === 'sum') return RIGHT;
      if (snapshot.step === 'carry')
        return CHAIN_X + ((CHAIN_RIGHT - CHAIN_X) * snapshot.position) / 32;
      return snapshot.step === 'write' ? MIDDLE : LEFT;
    case 'prefix':
      if (isLeaving(snapshot) || snapshot.step === 'sum') return RIGHT;
      return snapshot.step === 'level' ? (TREE_X + TREE_RIGHT) / 2 : LEFT;
    case 'pfau':
      return snapshot.finalised || snapshot.stalled ? RIGHT : LEFT;
    case 'aead':
      return snapshot.stored || snapshot.verdict || snapshot.poly !== 'idle' ? RIGHT : LEFT;
  }
}
