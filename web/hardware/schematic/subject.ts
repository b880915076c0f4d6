/** Where each schematic shows what a cycle did, so that a phone can pan there. In the drawing's units. */
import type { PipelinedMoment } from '../families/pipelined/snapshot.ts';
import type { Moment } from '../snapshots/read.ts';
import { isLeaving } from '../families/masked/sharedSnapshot.ts';
import { SCHEMATIC_WIDTH } from './context.ts';
import { CHAIN_RIGHT, CHAIN_X } from '../families/masked/CarryChain.tsx';
import { pipelineLayout } from '../families/pipelined/layout.ts';
import { TREE_RIGHT, TREE_X } from '../families/prefix/layout.ts';

const LEFT = 0;
const MIDDLE = SCHEMATIC_WIDTH / 2;
const RIGHT = SCHEMATIC_WIDTH;

/** The output while a word comes out, and otherwise the followed block, or the entrance until it enters. */
function pipelineSubject({ design, stages, output }: PipelinedMoment, block = 1): number {
  if (output) return RIGHT;
  const stage = stages.findIndex((held) => held?.block === block);
  return pipelineLayout(design).slots[stage]?.registerX ?? LEFT;
}

export function subjectOf(moment: Moment, followed?: number): number {
  if (moment.cycle <= 0) return LEFT;
  switch (moment.kind) {
    case 'pipelined':
      return pipelineSubject(moment, followed);
    case 'iterative':
      return ['load', 'advance', 'add'].includes(moment.step) ? LEFT : RIGHT;
    case 'unrolled':
      return ['awaitEdge', 'load'].includes(moment.step) ? LEFT : RIGHT;
    case 'masked':
      if (isLeaving(moment) || moment.step === 'sum') return RIGHT;
      if (moment.step === 'carry')
        return CHAIN_X + ((CHAIN_RIGHT - CHAIN_X) * moment.position) / 32;
      return moment.step === 'write' ? MIDDLE : LEFT;
    case 'prefix':
      if (isLeaving(moment) || moment.step === 'sum') return RIGHT;
      return moment.step === 'level' ? (TREE_X + TREE_RIGHT) / 2 : LEFT;
    case 'pfau':
      return moment.finalised || moment.stalled ? RIGHT : LEFT;
    case 'aead':
      return moment.stored || moment.verdict || moment.poly !== 'idle' ? RIGHT : LEFT;
  }
}
