import type { IterativeDesign } from '../../../core/design.ts';
import type { SequentialUnitRoles } from '../../../../hdl/catalogue/roles/thesis.ts';
import { blockNumber, fired, outputActivity, readPort } from '../../snapshots/snapshot.ts';
import type { Edge, SnapshotBase } from '../../snapshots/snapshot.ts';

export const COUNTER_WORD = 12;
export const WORD_NAMES = ['a', 'b', 'c', 'd'] as const;

/** One cycle of a sequential unit's adder or XOR bank. Words count a, b, c, d from 0. */
export interface SliceOperation {
  /** 0 to 7. */
  index: number;
  kind: 'add' | 'xor';
  target: number;
  source: number;
  slice: number;
  /** The rotation that follows, if this is the last slice of an XOR. */
  rotation: number | undefined;
  /** The target's slice and the source's, then what they give: hex, as wide as the slice. */
  operands: string[];
  result: string;
  carryIn: number;
}

export interface UnitRouting {
  /** Which of the round's four quarter rounds it has, from 0. */
  lane: number;
  /** The state words that it reads and writes. */
  words: number[];
}

export interface UnitSnapshot extends UnitRouting {
  operation: SliceOperation | undefined;
  /** The stored carry after the edge. */
  carry: number;
}

export type IterativeStep =
  | 'idle'
  | 'load'
  | 'request'
  | 'unitLoad'
  | 'operate'
  | 'finish'
  | 'write'
  | 'advance'
  | 'add'
  | 'handOver'
  | 'wait';

export interface IterativeSnapshot extends SnapshotBase {
  kind: 'iterative';
  design: IterativeDesign;
  step: IterativeStep;
  /** The block in the state register, if there is one. */
  block: number | undefined;
  /** The round under way, from 1, if one is. */
  round: number | undefined;
  units: UnitSnapshot[];
}

/** The words that a sequential unit's operations write and read, and each XOR's rotation. */
export const OPERANDS = [
  [0, 1],
  [3, 0],
  [2, 3],
  [1, 2],
] as const;
export const ROTATIONS = [16, 12, 8, 7];

export function bitRange({ slice }: SliceOperation, width: number): string {
  return `bits ${slice * width}–${(slice + 1) * width - 1}`;
}

function readOperation(
  roles: SequentialUnitRoles,
  { before }: Edge,
  adderWidth: number,
): SliceOperation {
  const index = before.number(roles.operation);
  const slice = before.number(roles.slice);
  const kind = index % 2 === 0 ? 'add' : 'xor';
  const [target, source] = OPERANDS[index % 4] ?? OPERANDS[0];
  const rotates = kind === 'xor' && (slice + 1) * adderWidth === 32;
  const result = before.hex(kind === 'add' ? roles.sum : roles.mixed);
  const digits = adderWidth / 4;
  const sliceOf = (word: number): string =>
    before.hex(roles.registers[word] ?? '').slice(8 - (slice + 1) * digits, 8 - slice * digits);
  return {
    operands: [target, source].map(sliceOf),
    index,
    kind,
    target,
    source,
    slice,
    result,
    rotation: rotates ? ROTATIONS[index >> 1] : undefined,
    carryIn: before.number(roles.carry),
  };
}

export function readRouting(
  roles: { lane: string; columns: string },
  { before }: Edge,
  unit: number,
): UnitRouting {
  const columns = before.number(roles.columns) >>> (8 * unit);
  return {
    lane: before.number(roles.lane) + unit,
    words: [0, 1, 2, 3].map((row) => 4 * row + ((columns >>> (2 * row)) & 3)),
  };
}

function readUnit(
  { drawing: { roles, adderWidth } }: IterativeDesign,
  edge: Edge,
  unit: number,
): UnitSnapshot {
  const sequential = roles.units[unit];
  return {
    ...readRouting(roles, edge, unit),
    operation:
      sequential && fired(edge, sequential.operate)
        ? readOperation(sequential, edge, adderWidth)
        : undefined,
    carry: sequential ? edge.after.number(sequential.carry) : 0,
  };
}

const ROUND_STEPS: readonly IterativeStep[] = [
  'request',
  'unitLoad',
  'operate',
  'finish',
  'write',
  'advance',
];

export function readIterative(design: IterativeDesign, edge: Edge): IterativeSnapshot {
  const { roles } = design.drawing;
  const [unit] = roles.units;
  const strobes: [IterativeStep, string | undefined][] = [
    ['load', roles.load],
    ['request', roles.request],
    ['unitLoad', unit?.load],
    ['operate', unit?.operate],
    ['finish', unit?.finish],
    ['write', roles.write],
    ['advance', roles.advance],
    ['add', roles.add],
    ['handOver', roles.handOver],
    ['wait', roles.finished],
  ];
  const step = strobes.find(([, strobe]) => strobe && fired(edge, strobe))?.[0] ?? 'idle';
  const block =
    step === 'idle'
      ? undefined
      : blockNumber(edge, edge.after.words(roles.initial)[COUNTER_WORD] ?? 0);
  const round = ROUND_STEPS.includes(step) ? edge.before.number(roles.state.round) + 1 : undefined;

  const port = readPort(design, edge);
  const activities = outputActivity(port.output);
  if (block && step !== 'handOver')
    activities.push({ block, kind: step === 'wait' ? 'stall' : 'rounds', round });
  const units = Array.from({ length: design.drawing.units }, (_, index) =>
    readUnit(design, edge, index),
  );
  return { ...port, kind: 'iterative', design, step, block, round, units, activities };
}
