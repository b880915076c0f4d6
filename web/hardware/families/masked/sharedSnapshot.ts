/** The steps that every masked design has outside its block function: seeding, and output. */
import type { MaskedDesign, PrefixDesign } from '../../../core/design.ts';
import { maskStatus } from '../../../core/simulation/masks.ts';
import type { MaskStatus } from '../../../core/simulation/masks.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import type { UnitRouting } from '../iterative/snapshot.ts';
import { blockNumber, fired, hadEdge, readPort } from '../../snapshots/snapshot.ts';
import type { BlockActivity, Edge, SnapshotBase } from '../../snapshots/snapshot.ts';

const CONTROL_RANDOMNESS = 0xf;

type SharedDesign = MaskedDesign | PrefixDesign;
type SetUpStep = 'seed' | 'switch' | 'warmUp' | 'loadLfsr';
type OutputStep = 'encrypt' | 'decode' | 'wait';
type SharedStep = SetUpStep | OutputStep | 'idle' | 'load';

/** `Step` lists the steps of the design's own block function. */
export interface SharedSnapshot<Step extends string = string> extends SnapshotBase {
  design: SharedDesign;
  step: Step | SharedStep;
  /** The step's gates are still settling, and this edge registers nothing. */
  settling: boolean;
  /** The adders are at work on the final sum. */
  final: boolean;
  block: number | undefined;
  /** The round under way, from 1, if one is. */
  round: number | undefined;
  /** Which of the quarter round's four lines, from 0. */
  line: number;
  /** The bit or level whose carries are being computed, or the LFSR being loaded. */
  position: number;
  /** The one row that is loaded or has its final sum, if the design goes a row at a time. */
  row: number | undefined;
  /** Whether the masks are random, and not zeros. */
  random: boolean;
  status: MaskStatus;
  units: UnitRouting[];
}

export type Reading<Step extends string = never> = Pick<SharedSnapshot<Step>, 'step'> &
  Partial<Pick<SharedSnapshot, 'settling' | 'final' | 'position' | 'row'>>;

/** The place of a one-hot signal's high bit, or −1. */
export function highBit(frame: Frame, signal: string): number {
  const words = frame.words(signal);
  const word = words.findIndex((bits) => bits !== 0);
  return word < 0 ? -1 : 32 * word + 31 - Math.clz32(words[word] ?? 0);
}

export function isLeaving({ step }: Pick<SharedSnapshot, 'step'>): boolean {
  return ['encrypt', 'decode', 'wait'].includes(step);
}

export function isEncoding({ step, final }: Pick<SharedSnapshot, 'step' | 'final'>): boolean {
  return step === 'load' || (final && step === 'fetch');
}

function readOutput({ drawing: { roles } }: SharedDesign, edge: Edge): Reading | undefined {
  if (fired(edge, roles.encrypting))
    return { step: 'encrypt', settling: !fired(edge, roles.encrypt) };
  if (fired(edge, roles.port.take)) return { step: 'decode' };
  return fired(edge, roles.finished) ? { step: 'wait' } : undefined;
}

function readSeeding(design: SharedDesign, edge: Edge): Reading | undefined {
  const { masks, port } = design.drawing.roles;
  if (fired(edge, masks.seeding)) return { step: 'seed' };
  if (!hadEdge(edge) || fired(edge, masks.ready)) return undefined;
  if (edge.before.number(port.control) === CONTROL_RANDOMNESS) return { step: 'switch' };
  if (maskStatus(design.protection, edge.before) === 'unseeded') return undefined;
  const position = highBit(edge.before, masks.loading);
  return position < 0 ? { step: 'warmUp' } : { step: 'loadLfsr', position };
}

/** `computing` is what the block function did, if anything. */
export function readShared<Step extends string>(
  design: SharedDesign,
  edge: Edge,
  computing: Reading<Step> | undefined,
): Omit<SharedSnapshot<Step>, 'design' | 'units'> {
  const { roles } = design.drawing;
  const { before, after } = edge;
  const working = computing ?? readOutput(design, edge);
  const reading = working ?? readSeeding(design, edge);
  const { step, settling = false, final = false, position = 0, row } = reading ?? { step: 'idle' };

  // The counter increments at a block's first word, so from then on it is one ahead.
  const counter = before.number(roles.port.counter) - Number(before.isHigh(roles.port.index));
  const block = working && blockNumber(edge, counter);
  const inRounds = computing && !final && step !== 'start' && step !== 'load';
  const round = inRounds ? before.number(roles.state.round) + 1 : undefined;

  const activities: BlockActivity[] = [];
  if (block)
    activities.push({
      block,
      round,
      kind: computing ? 'rounds' : step === 'wait' ? 'stall' : 'output',
    });
  else if (reading) activities.push({ block: 1, kind: 'setUp' });

  return {
    ...readPort(design, edge),
    step,
    settling,
    final,
    block,
    round,
    position,
    row,
    activities,
    line: before.number(roles.line),
    random: after.isHigh(roles.masks.enabled),
    status: maskStatus(design.protection, after),
  };
}
