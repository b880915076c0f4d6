import type { UnrolledDesign } from '../../../core/design.ts';
import { readUnrolled } from './snapshot.ts';
import type { UnrolledSnapshot } from './snapshot.ts';
import { beforeWork } from '../../snapshots/portCaptions.ts';
import type { Reader } from '../../snapshots/reader.ts';
import { BUFFERED, handOver, withOutput } from '../../snapshots/singleBlock.ts';

function work(snapshot: UnrolledSnapshot): string {
  const { step, block, round = 0, design } = snapshot;
  const rounds = `rounds ${round}–${round + design.drawing.unroll - 1} of block ${block}`;
  switch (step) {
    case 'awaitEdge':
      return `Block ${block} waits for the slow clock`;
    case 'load':
      return `The slow clock rises and loads block ${block}`;
    case 'settle':
      return `Between slow edges, ${rounds} ripple through the logic`;
    case 'pass':
      return `The slow clock rises and stores ${rounds}`;
    default:
      return handOver(snapshot);
  }
}

export const UNROLLED: Reader<UnrolledDesign, UnrolledSnapshot> = {
  ...BUFFERED,
  read: readUnrolled,
  clause: (snapshot) => beforeWork(snapshot) ?? withOutput(work(snapshot), snapshot),
};
