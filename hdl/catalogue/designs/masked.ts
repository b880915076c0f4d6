import { maskedRoles } from '../roles/masked.ts';
import type { MaskedRoles } from '../roles/masked.ts';
import { ROUNDS, unitCount } from '../design.ts';
import type { ControlPortProtocol, DesignBase } from '../design.ts';

export interface MaskedBase extends DesignBase {
  family: 'masked';
  scheme: 'threshold' | 'lowCost' | 'hardened';
  shares: number;
  units: number;
  /** The thesis's design that a teaching variant alters. */
  variantOf?: string;
}

export interface MaskedDesign extends MaskedBase {
  adder: 'ripple';
  roles: MaskedRoles;
}

/** Each entry is a folder, and then modules in it. */
export function filesIn(folders: string[][]): string[] {
  return folders.flatMap(([folder, ...names]) =>
    names.map((name) => `${folder}/chacha_${name}.sv`),
  );
}

/** Trivium warms up, then loads an LFSR a cycle. */
export function seededPort(lfsrs: number): ControlPortProtocol {
  return { kind: 'controlPort', wordBits: 32, clockRatio: 1, seedCycles: 29 + lfsrs };
}

/** Only those that a scheme builds with, so that its source and bundle hold nothing else. */
const GADGETS: Record<MaskedDesign['scheme'], string[]> = {
  threshold: ['ti_xor', 'ti_carry_share', 'ti_carry'],
  lowCost: ['lc_and', 'lc_not', 'lc_or', 'lc_xor', 'lc_xor3', 'lc_carry'],
  hardened: ['lc_and', 'lc_not', 'lc_or', 'lc_once', 'lc_carry_once', 'lc_gating'],
};

function maskedFiles(scheme: MaskedDesign['scheme']): string[] {
  return filesIn([
    ['common', 'pkg'],
    ['masked', 'masked_pkg'],
    ['common', 'config', 'output'],
    ['iterative', 'router', 'scheduler'],
    ['masked/random', 'lfsr', 'seed_expander', 'seed_control', 'masks'],
    ['masked/gadgets', 'encoder', 'decoder', ...GADGETS[scheme]],
    ['masked', 'masked_xor', 'masked_adder', 'ripple', 'quarter_control', 'quarter_masked'],
    ['masked', 'block_masked', 'masked_encrypt', 'masked'],
  ]);
}

function masked(scheme: MaskedDesign['scheme'], units: number): MaskedDesign {
  const threshold = scheme === 'threshold';
  const shares = threshold ? 3 : 2;
  return {
    id: `${threshold ? 'ti' : 'lc'}-${units}qr`,
    title: `${threshold ? 'Threshold' : 'Low-cost'} masking, ${unitCount(units)}`,
    family: 'masked',
    scheme,
    adder: 'ripple',
    shares,
    units,
    rounds: ROUNDS,
    top: 'chacha_masked',
    parameters: { Shares: shares, Units: units },
    files: maskedFiles(scheme),
    protocol: seededPort(17 * (shares - 1)),
    periodBlocks: 1,
    roles: maskedRoles(units),
  };
}

function variant(
  base: MaskedDesign,
  suffix: string,
  change: string,
  parameter: string,
): MaskedDesign {
  return {
    ...base,
    id: `${base.id}-${suffix}`,
    title: `${base.title}, ${change}`,
    variantOf: base.id,
    parameters: { ...base.parameters, [parameter]: 1 },
  };
}

export const MASKED_DESIGNS = [
  ...[1, 4].map((units) => masked('threshold', units)),
  ...[1, 4].map((units) => masked('lowCost', units)),
  variant(masked('threshold', 4), 'zero-carry', 'carry-in shared as 000', 'ZeroCarry'),
  variant(masked('threshold', 4), 'free-running', 'carries clocked every cycle', 'FreeRunning'),
  variant(masked('hardened', 4), 'hardened', 'hardened', 'Repaired'),
];
