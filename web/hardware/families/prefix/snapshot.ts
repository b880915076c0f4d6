import type { PrefixDesign } from '../../../core/design.ts';
import { LAST_LEVEL } from '../../../../hdl/catalogue/roles/prefix.ts';
import { range } from '../../../core/range.ts';
import { fired } from '../../snapshots/snapshot.ts';
import type { Edge } from '../../snapshots/snapshot.ts';
import { highBit, readShared } from '../masked/sharedSnapshot.ts';
import type { Reading, SharedSnapshot } from '../masked/sharedSnapshot.ts';

type PrefixStep = 'start' | 'fetch' | 'level' | 'sum';

export const CARRIES = 31;
const PHASES = LAST_LEVEL + 3;

export interface PrefixSnapshot extends SharedSnapshot<PrefixStep> {
  kind: 'prefix';
  design: PrefixDesign;
}

function readBlock(
  { drawing: { roles } }: PrefixDesign,
  edge: Edge,
): Reading<PrefixStep> | undefined {
  const { before } = edge;
  if (fired(edge, roles.start)) return { step: 'start' };
  if (fired(edge, roles.loadRow)) return { step: 'load', row: highBit(before, roles.loadRow) };
  if (!fired(edge, roles.phase)) return undefined;
  const level = highBit(before, roles.phase) - 1;
  const final = before.isHigh(roles.finishing);
  return {
    step: level < 0 ? 'fetch' : level > LAST_LEVEL ? 'sum' : 'level',
    position: level,
    final,
    row: final ? before.number(roles.line) : undefined,
  };
}

export function readPrefix(design: PrefixDesign, edge: Edge): PrefixSnapshot {
  const shift = edge.before.number(design.drawing.roles.state.round) % 2;
  return {
    ...readShared(design, edge, readBlock(design, edge)),
    kind: 'prefix',
    design,
    units: range(design.drawing.units).map((lane) => ({
      lane,
      words: range(4).map((row) => 4 * row + ((lane + shift * row) % 4)),
    })),
  };
}

/** How many of the tree's levels are written, counting level 0. The sum's cycle shows them all. */
export function levelsDone({ step, position }: PrefixSnapshot): number {
  return step === 'level' ? position + 1 : step === 'sum' ? LAST_LEVEL + 1 : 0;
}

/** How many bits' carries are known. Each level doubles the number. */
export function carriesKnown(snapshot: PrefixSnapshot): number {
  return Math.min(CARRIES, (2 ** levelsDone(snapshot)) >> 1);
}

/** The random bits that this edge takes in one adder: two for each sharing of 0. */
export function freshBits({ step, position, design, after }: PrefixSnapshot): number {
  const zeros = step === 'level' ? design.drawing.roles.refreshes[position] : undefined;
  return zeros ? (2 * after.width(zeros)) / design.protection.shares : 0;
}

export function prefixRoundsDone({ design, round, step, line, position }: PrefixSnapshot): number {
  if (!round) return step === 'start' || step === 'load' ? 0 : design.cipher.rounds;
  return round - 1 + (line + (position + 2) / PHASES) / 4;
}
