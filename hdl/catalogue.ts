/** The one list of designs. The build, the site, the command and the tests all read it. */
import { iterativeRoles, pipelinedRoles, unrolledRoles } from './roles.ts';
import type { IterativeRoles, PipelinedRoles, UnrolledRoles } from './roles.ts';

export interface ControlPortProtocol {
  kind: 'controlPort';
  wordBits: 32 | 64;
  /** Cycles of `clk_i` in one of `clk_slow_i`; 1 for a design with one clock. */
  clockRatio: number;
}

interface DesignBase {
  id: string;
  title: string;
  rounds: number;
  top: string;
  parameters: Record<string, number>;
  /** Under `hdl/rtl`, packages first. */
  files: string[];
  protocol: ControlPortProtocol;
  /** The schedule repeats after this many 64-byte blocks. */
  periodBlocks: number;
}

export interface IterativeDesign extends DesignBase {
  family: 'sequential' | 'combinatorial';
  units: number;
  adderWidth: number;
  roles: IterativeRoles;
}

export interface UnrolledDesign extends DesignBase {
  family: 'unrolled';
  unroll: number;
  roles: UnrolledRoles;
}

export interface PipelinedDesign extends DesignBase {
  family: 'pipelined';
  stages: number;
  /** An open pipeline has no loop, and counts the final sum and XOR as a stage. */
  open: boolean;
  roles: PipelinedRoles;
}

export type Design = IterativeDesign | UnrolledDesign | PipelinedDesign;
export type Family = Design['family'];

const ROUNDS = 20;

function files(folder: string, shared: string[], own: string[]): string[] {
  const common = ['pkg', 'config', 'output', 'quarter_round', 'final_add', ...shared];
  return [
    ...common.map((name) => `common/chacha_${name}.sv`),
    ...own.map((name) => `${folder}/chacha_${name}.sv`),
  ];
}

function iterative(family: IterativeDesign['family'], units: number, adderWidth: number): Design {
  const sequential = family === 'sequential';
  const unitCount = units === 1 ? '1 unit' : `${units} units`;
  return {
    id: `${sequential ? `seq${adderWidth}` : 'comb'}-${units}qr`,
    title: sequential
      ? `Sequential, ${adderWidth}-bit, ${unitCount}`
      : `Combinatorial, ${unitCount}`,
    family,
    units,
    adderWidth,
    rounds: ROUNDS,
    top: 'chacha_iterative',
    parameters: { Units: units, Sequential: Number(sequential), AdderWidth: adderWidth },
    files: files(
      'iterative',
      ['keystream'],
      ['quarter_sequential', 'router', 'scheduler', 'block_iterative', 'iterative'],
    ),
    protocol: { kind: 'controlPort', wordBits: 32, clockRatio: 1 },
    periodBlocks: 1,
    roles: iterativeRoles(sequential ? units : 0),
  };
}

function unrolled(unroll: number, clockRatio: number): Design {
  return {
    id: `unroll-${unroll}`,
    title: `Unrolled, ${unroll} rounds`,
    family: 'unrolled',
    unroll,
    rounds: ROUNDS,
    top: 'chacha_unrolled',
    parameters: { Unroll: unroll },
    files: files('unrolled', ['keystream', 'round'], ['block_unrolled', 'unrolled']),
    protocol: { kind: 'controlPort', wordBits: 32, clockRatio },
    periodBlocks: 1,
    roles: unrolledRoles(),
  };
}

function pipelined(stages: number): Design {
  const open = stages > ROUNDS;
  return {
    id: `pipe-${stages}`,
    title: `Pipelined, ${stages} stages`,
    family: 'pipelined',
    stages,
    open,
    rounds: ROUNDS,
    top: 'chacha_pipelined',
    parameters: { Stages: stages },
    files: files('pipelined', ['round'], ['stage', 'block_pipelined', 'pipelined']),
    protocol: { kind: 'controlPort', wordBits: 64, clockRatio: 1 },
    periodBlocks: open ? 1 : stages,
    roles: pipelinedRoles(Math.min(stages, ROUNDS)),
  };
}

export const DESIGNS: readonly Design[] = [
  ...[1, 4].flatMap((units) => [8, 16, 32].map((width) => iterative('sequential', units, width))),
  ...[1, 4].map((units) => iterative('combinatorial', units, 32)),
  unrolled(2, 4),
  unrolled(4, 4),
  unrolled(5, 8),
  unrolled(10, 16),
  unrolled(20, 32),
  ...[2, 4, 5, 10, 20, 21].map(pipelined),
];

export function findDesign(id: string): Design | undefined {
  return DESIGNS.find((design) => design.id === id);
}

export function requireDesign(id: string): Design {
  const design = findDesign(id);
  if (design) return design;
  throw new Error(
    `There is no design “${id}”. Choose from ${DESIGNS.map(({ id }) => id).join(', ')}.`,
  );
}
