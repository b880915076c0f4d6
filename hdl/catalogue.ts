/** The one list of designs. The build, the site, the command and the tests all read it. */
import { maskedRoles } from './maskedRoles.ts';
import type { MaskedRoles } from './maskedRoles.ts';
import { iterativeRoles, pipelinedRoles, unrolledRoles } from './roles.ts';
import type { IterativeRoles, PipelinedRoles, UnrolledRoles } from './roles.ts';

export interface ControlPortProtocol {
  kind: 'controlPort';
  wordBits: 32 | 64;
  /** Cycles of `clk_i` in one of `clk_slow_i`; 1 for a design with one clock. */
  clockRatio: number;
  /** How long a masked design takes to expand its seed. */
  seedCycles?: number;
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

export interface MaskedDesign extends DesignBase {
  family: 'masked';
  scheme: 'threshold' | 'lowCost' | 'hardened';
  shares: number;
  units: number;
  /** The thesis's design that a teaching variant alters. */
  variantOf?: string;
  roles: MaskedRoles;
}

export type Design = IterativeDesign | UnrolledDesign | PipelinedDesign | MaskedDesign;
export type Family = Design['family'];

const ROUNDS = 20;

function files(folder: string, shared: string[], own: string[]): string[] {
  const common = ['pkg', 'config', 'output', 'final_add', ...shared];
  return [
    ...common.map((name) => `common/chacha_${name}.sv`),
    ...own.map((name) => `${folder}/chacha_${name}.sv`),
  ];
}

function unitCount(units: number): string {
  return units === 1 ? '1 unit' : `${units} units`;
}

function iterative(family: IterativeDesign['family'], units: number, adderWidth: number): Design {
  const sequential = family === 'sequential';
  return {
    id: `${sequential ? `seq${adderWidth}` : 'comb'}-${units}qr`,
    title: sequential
      ? `Sequential, ${adderWidth}-bit, ${unitCount(units)}`
      : `Combinatorial, ${unitCount(units)}`,
    family,
    units,
    adderWidth,
    rounds: ROUNDS,
    top: 'chacha_iterative',
    parameters: { Units: units, Sequential: Number(sequential), AdderWidth: adderWidth },
    files: files(
      'iterative',
      ['keystream', ...(sequential ? [] : ['quarter_round'])],
      [
        ...(sequential ? ['quarter_sequential'] : []),
        'router',
        'scheduler',
        'block_iterative',
        'iterative',
      ],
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
    files: files(
      'unrolled',
      ['keystream', 'quarter_round', 'round'],
      ['block_unrolled', 'unrolled'],
    ),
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
    files: files(
      'pipelined',
      ['quarter_round', 'round'],
      ['stage', 'block_pipelined', 'pipelined'],
    ),
    protocol: { kind: 'controlPort', wordBits: 64, clockRatio: 1 },
    periodBlocks: open ? 1 : stages,
    roles: pipelinedRoles(Math.min(stages, ROUNDS)),
  };
}

/** Only those that a scheme builds with, so that its source and bundle hold nothing else. */
const GADGETS: Record<MaskedDesign['scheme'], string[]> = {
  threshold: ['ti_xor', 'ti_carry_share', 'ti_carry'],
  lowCost: ['lc_and', 'lc_not', 'lc_or', 'lc_xor', 'lc_xor3', 'lc_carry'],
  hardened: ['lc_and', 'lc_not', 'lc_or', 'lc_once', 'lc_carry_once', 'lc_gating'],
};

function maskedFiles(scheme: MaskedDesign['scheme']): string[] {
  const folders = [
    ['common', 'pkg'],
    ['masked', 'masked_pkg'],
    ['common', 'config', 'output'],
    ['iterative', 'router', 'scheduler'],
    ['masked/random', 'lfsr', 'seed_expander', 'masks'],
    ['masked/gadgets', 'encoder', 'decoder', ...GADGETS[scheme]],
    ['masked', 'masked_xor', 'masked_adder', 'ripple', 'quarter_control', 'quarter_masked'],
    ['masked', 'block_masked', 'masked_encrypt', 'masked'],
  ];
  return folders.flatMap(([folder, ...names]) =>
    names.map((name) => `${folder}/chacha_${name}.sv`),
  );
}

function masked(scheme: MaskedDesign['scheme'], units: number): MaskedDesign {
  const threshold = scheme === 'threshold';
  const shares = threshold ? 3 : 2;
  return {
    id: `${threshold ? 'ti' : 'lc'}-${units}qr`,
    title: `${threshold ? 'Threshold' : 'Low-cost'} masking, ${unitCount(units)}`,
    family: 'masked',
    scheme,
    shares,
    units,
    rounds: ROUNDS,
    top: 'chacha_masked',
    parameters: { Shares: shares, Units: units },
    files: maskedFiles(scheme),
    // Trivium warms up, then loads 17 LFSRs for each share but the first.
    protocol: {
      kind: 'controlPort',
      wordBits: 32,
      clockRatio: 1,
      seedCycles: 29 + 17 * (shares - 1),
    },
    periodBlocks: 1,
    roles: maskedRoles(units),
  };
}

function variant(base: MaskedDesign, suffix: string, change: string, parameter: string): Design {
  return {
    ...base,
    id: `${base.id}-${suffix}`,
    title: `${base.title}, ${change}`,
    variantOf: base.id,
    parameters: { ...base.parameters, [parameter]: 1 },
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
  ...[1, 4].map((units) => masked('threshold', units)),
  ...[1, 4].map((units) => masked('lowCost', units)),
  variant(masked('threshold', 4), 'zero-carry', 'carry-in shared as 000', 'ZeroCarry'),
  variant(masked('threshold', 4), 'free-running', 'carries clocked every cycle', 'FreeRunning'),
  variant(masked('hardened', 4), 'hardened', 'hardened', 'Repaired'),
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
