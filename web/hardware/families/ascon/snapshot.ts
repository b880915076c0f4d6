import { CAESAR_PHASES } from '../../../../hdl/catalogue/designs/caesar/phases.ts';
import type { AsconDesign } from '../../../core/design.ts';
import { fired, hadEdge } from '../../snapshots/snapshot.ts';
import type { Edge, SnapshotBase } from '../../snapshots/snapshot.ts';

export const WORDS = 5;
export const ROUND_CYCLES = 7;
export const BLOCK_BYTES = 8;
/** Of the key, the nonce and the tag alike. */
export const FIELD_BYTES = 16;
const MOST_ROUNDS = 12;
const MASKED = 1;

/** The values of `operation_e` and of `part_e`, in order. */
const OPERATIONS = [
  'hold',
  'load',
  'round',
  'addKeyToEnd',
  'absorb',
  'separate',
  'addKeyAfterRate',
  'giveTag',
] as const;
const PARTS = ['initialise', 'aad', 'message', 'finalise'] as const;

type Part = (typeof PARTS)[number];
type SetUpStep = 'reset' | 'seed' | 'header' | 'key' | 'nonce';
export type AsconStep =
  | SetUpStep
  | Exclude<(typeof OPERATIONS)[number], 'hold'>
  | 'pad'
  | 'skipEmpty'
  | 'waitForByte'
  | 'waitWithTag'
  | 'ending';

export interface AsconRound {
  /** From 1, of `count` in this permutation. */
  number: number;
  count: number;
  /** From 1 to `ROUND_CYCLES`. */
  cycle: number;
}

export interface AsconSnapshot extends SnapshotBase {
  kind: 'ascon';
  design: AsconDesign;
  shares: number;
  /** False for the plain design, and with the masks off. */
  random: boolean;
  decrypting: boolean;
  step: AsconStep;
  part: Part;
  /** It has a meaning only while `step` is a round. */
  round: AsconRound;
  /** Of the key, the nonce, the block or the tag, from 1. */
  byte: number;
  /** Known at the message's last edge. */
  verdict: 'sealed' | 'authentic' | 'rejected' | undefined;
}

/** Which product, from 0, is at each place in a cycle of a round. The fifth is never stored. */
export function productsIn(
  cycle: number,
): Record<'taken' | 'computed' | 'stored', number | undefined> {
  const after = (cycles: number, count: number): number | undefined =>
    cycle > cycles && cycle <= cycles + count ? cycle - cycles - 1 : undefined;
  return { taken: after(0, WORDS), computed: after(1, WORDS), stored: after(2, WORDS - 1) };
}

/** A product is NOT the first of these words, AND the second. */
export function operandsOf(product: number): [inverted: number, plain: number] {
  return [(product + 1) % WORDS, (product + 2) % WORDS];
}

function isSetUp(step: AsconStep): step is SetUpStep {
  return ['reset', 'seed', 'header', 'key', 'nonce'].includes(step);
}

function readStep({ drawing: { roles } }: AsconDesign, edge: Edge): AsconStep {
  const { control, setUp, port } = roles;
  const { before } = edge;
  if (!hadEdge(edge)) return 'reset';
  const operation = OPERATIONS[before.number(control.operation)] ?? 'hold';
  if (operation === 'absorb' && !before.isHigh(control.hasInput)) return 'pad';
  if (operation !== 'hold') return operation;

  const wanted = OPERATIONS[before.number(control.wanted)];
  if (wanted === 'giveTag') return 'waitWithTag';
  if (wanted === 'absorb')
    return before.isHigh(control.inputValid) && before.isHigh(control.inputEmpty)
      ? 'skipEmpty'
      : 'waitForByte';
  if (before.isHigh(setUp.toKey)) return 'key';
  if (before.isHigh(setUp.toNonce)) return 'nonce';
  const phase = CAESAR_PHASES[before.number(port.phase)];
  return phase === 'tag' ? 'ending' : phase === 'seed' ? 'seed' : 'header';
}

export function readAscon(design: AsconDesign, edge: Edge): AsconSnapshot {
  const { control, setUp, ending, decrypt } = design.drawing.roles;
  const { protection } = design;
  const { before, after } = edge;
  const step = readStep(design, edge);
  const part = step === 'ending' ? 'finalise' : (PARTS[before.number(control.part)] ?? PARTS[0]);
  const count = part === 'aad' || part === 'message' ? MOST_ROUNDS / 2 : MOST_ROUNDS;
  const round = {
    // A short permutation is the second half of a long one.
    number: before.number(control.round) + 1 - (MOST_ROUNDS - count),
    count,
    cycle: before.number(control.step) + 1,
  };
  const decrypting = after.isHigh(decrypt);
  const opened = before.isHigh(ending.authentic) ? 'authentic' : 'rejected';
  return {
    ...edge,
    kind: 'ascon',
    design,
    cycle: after.cycle,
    written: undefined,
    output: undefined,
    activities: [],
    shares: protection?.shares ?? 1,
    random: protection !== undefined && after.number(protection.statusPort) === MASKED,
    decrypting,
    step,
    part,
    round,
    byte:
      1 +
      (isSetUp(step) ? FIELD_BYTES - before.number(setUp.bytesLeft) : before.number(control.byte)),
    verdict: fired(edge, ending.finished) ? (decrypting ? opened : 'sealed') : undefined,
  };
}
