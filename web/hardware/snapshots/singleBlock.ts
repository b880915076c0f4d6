/** What the families share that work on one block at a time. */
import type { IterativeDesign, UnrolledDesign } from '../../core/design.ts';
import { wordHex } from '../../core/text/hex.ts';
import type { IterativeSnapshot } from '../families/iterative/snapshot.ts';
import type { SharedSnapshot } from '../families/masked/sharedSnapshot.ts';
import type { UnrolledSnapshot } from '../families/unrolled/snapshot.ts';
import { roundsDone } from './progress.ts';
import { wordOut } from './portCaptions.ts';
import type { Occupant } from './reader.ts';

type Buffered = IterativeSnapshot | UnrolledSnapshot;

export function handOver({ step, block }: Buffered): string {
  return step === 'handOver'
    ? `Block ${block} is saved as keystream, and its first word comes out`
    : `Block ${block} is finished, and waits for the keystream buffer`;
}

export function withOutput(work: string, { output, step }: Buffered): string {
  return output && step !== 'handOver' ? `${work}, while ${wordOut(output)}` : work;
}

export function stateWords({ after, design }: Buffered | SharedSnapshot): string[] {
  return Array.from(after.words(design.drawing.roles.state.words), wordHex);
}

export function endsRound({ before, after, design }: Buffered | SharedSnapshot): boolean {
  const { round } = design.drawing.roles.state;
  return after.number(round) > before.number(round);
}

export function occupants({ block, design }: Buffered | SharedSnapshot, round: number): Occupant[] {
  if (!block) return [];
  // The block before it is in the keystream buffer, or has come out.
  const earlier = block > 1 ? [{ block: block - 1, round: design.cipher.rounds }] : [];
  return [...earlier, { block, round }];
}

export const BUFFERED = {
  blockSignals: ({ drawing: { roles } }: IterativeDesign | UnrolledDesign): string[] => [
    roles.state.words,
    roles.state.register,
    roles.buffer,
  ],
  contents: (snapshot: Buffered): string[] => [`The state is ${stateWords(snapshot).join(' ')}.`],
  endsRound,
  blocksUnderWay: (snapshot: Buffered): Occupant[] => occupants(snapshot, roundsDone(snapshot)),
  chartCycles: (period: number): number => 14 + 2 * period + 16,
};
