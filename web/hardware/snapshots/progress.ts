/** How far a snapshot's signals say that the hardware has got. */
import type { IterativeDesign } from '../../core/design.ts';
import type { IterativeSnapshot } from '../families/iterative/snapshot.ts';
import { carriesDone } from '../families/masked/snapshot.ts';
import type { MaskedSnapshot } from '../families/masked/snapshot.ts';
import type { UnrolledSnapshot } from '../families/unrolled/snapshot.ts';

export const QUARTER_ROUND_OPERATIONS = 8;
export const QUARTERS = 4;

/** How much of a round its units do side by side, such as “half round”. */
export function stepName({ units }: IterativeDesign['drawing']): string {
  return { 1: 'quarter round', 2: 'half round' }[units] ?? 'round';
}

export function sliceCount({ drawing: { adderWidth } }: IterativeDesign): number {
  return 32 / adderWidth;
}

/** What a sequential unit does for one quarter round, a slice at a time. */
export function operationCount(design: IterativeDesign): number {
  return QUARTER_ROUND_OPERATIONS * sliceCount(design);
}

export function operationsDone({ design, step, units }: IterativeSnapshot): number {
  const operation = units[0]?.operation;
  if (operation) return operation.index * sliceCount(design) + operation.slice + 1;
  return ['finish', 'write', 'advance'].includes(step) ? operationCount(design) : 0;
}

export function maskedRoundsDone(snapshot: MaskedSnapshot): number {
  const { design, round, step, line, units } = snapshot;
  if (!round) return step === 'load' ? 0 : design.cipher.rounds;
  const added = step === 'mix' || step === 'rotate' ? 1 : carriesDone(snapshot) / 32;
  const share = step === 'write' ? 1 : (line + added) / (QUARTER_ROUND_OPERATIONS / 2);
  return round - 1 + ((units[0]?.lane ?? 0) + share * units.length) / QUARTERS;
}

/** Of the block in the state register; a fraction while a round is under way. */
export function roundsDone(snapshot: IterativeSnapshot | UnrolledSnapshot): number {
  const { design, round, step } = snapshot;
  if (!round) return ['add', 'handOver', 'wait'].includes(step) ? design.cipher.rounds : 0;
  if (snapshot.kind === 'unrolled')
    return round - 1 + (step === 'pass' ? snapshot.design.drawing.unroll : 0);
  const share = snapshot.design.drawing.sequential
    ? operationsDone(snapshot) / operationCount(snapshot.design)
    : 1;
  return round - 1 + ((snapshot.units[0]?.lane ?? 0) + share * snapshot.units.length) / QUARTERS;
}
