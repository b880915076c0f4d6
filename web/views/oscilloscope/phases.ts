/** A window as rounds and what surrounds them, which designs of any speed have in common. */
import { ROUNDS } from '../../../hdl/catalogue/ciphers.ts';
import { roundKind } from '../../hardware/snapshots/snapshot.ts';
import { startOfCycle } from '../../core/power/positions.ts';
import type { Description } from '../../core/power/recorder.ts';
import type { Settings } from './params.ts';

/** Each phase's name in full, then shorter. */
export function phaseNames({ rounds: { first, last }, ports }: Settings): string[][] {
  const rounds = Array.from({ length: last - first + 1 }, (_, index) => first + index).map(
    (round) => [`Round ${round}: ${roundKind(round)}s`, `Round ${round}`, `${round}`],
  );
  const after = ports ? ['Final sum and output', 'Out'] : ['Final sum', 'Sum', '+'];
  return [
    ...(ports && first === 1 ? [['Inputs are written', 'In']] : []),
    ...rounds,
    ...(last === ROUNDS ? [after] : []),
  ];
}

/** Where the phases meet, between cycles, in a design that ends each round at an edge of its own. */
export function phaseEdges(description: Description): number[] {
  const { firstCycle, cycleCount, roundEnds } = description;
  const ends = [
    firstCycle - 1,
    ...(firstCycle <= 0 ? [0] : []),
    ...roundEnds.map(({ cycle }) => cycle),
    firstCycle + cycleCount - 1,
  ];
  return [...new Set(ends)].map((cycle) => startOfCycle(description, cycle + 1) - 0.5);
}
