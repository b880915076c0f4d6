import { chacha } from '../ciphers.ts';
import type {
  ControlPortProtocol,
  DesignSpec,
  DrawnSpec,
  ParameterValues,
  Protection,
} from '../design.ts';
import { maskedRoles } from '../roles/masked.ts';
import { countedBy } from '../trigger.ts';
import type { Trigger } from '../trigger.ts';
import { unitCount } from './common.ts';

type Scheme = Protection['scheme'];
type MaskedSpec = DrawnSpec<'masked'> & { protection: Protection };

export const MASKED_FAMILY = { name: 'masked', title: 'Masked' };

export function maskedBy(scheme: Scheme): Protection {
  return { scheme, shares: scheme === 'threshold' ? 3 : 2, statusPort: 'mask_status_o' };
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

/** The test for a seed of 0 is assumed to fail, or the timing would depend on the seed. */
export function maskedTrigger(round: string): Trigger {
  return {
    core: ['u_block', 'u_masks'],
    rounds: countedBy(round),
    assumedLow: ['u_masks.u_seed.zero_seed'],
  };
}

/** Only those that a scheme builds with, so that its source and bundle hold nothing else. */
const GADGETS: Record<Scheme, string[]> = {
  threshold: ['ti_xor', 'ti_carry_share', 'ti_carry'],
  lowCost: ['lc_and', 'lc_not', 'lc_or', 'lc_xor', 'lc_xor3', 'lc_carry'],
  hardened: ['lc_and', 'lc_not', 'lc_or', 'lc_once', 'lc_carry_once', 'lc_gating'],
};

function maskedFiles(scheme: Scheme): string[] {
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

function masked(scheme: Scheme, units: number): MaskedSpec {
  const threshold = scheme === 'threshold';
  const protection = maskedBy(scheme);
  const { shares } = protection;
  return {
    id: `${threshold ? 'ti' : 'lc'}-${units}qr`,
    title: `${threshold ? 'Threshold' : 'Low-cost'} masking, ${unitCount(units)}`,
    cipher: chacha(),
    protection,
    origin: { source: 'thesis', family: MASKED_FAMILY },
    top: 'chacha_masked',
    parameters: { Shares: shares, Units: units },
    files: maskedFiles(scheme),
    protocol: seededPort(17 * (shares - 1)),
    clocks: ['clk_i'],
    periodBlocks: 1,
    trigger: maskedTrigger('u_block.u_scheduler.round_q'),
    drawing: { kind: 'masked', units, roles: maskedRoles(units) },
  };
}

function variant(base: MaskedSpec, suffix: string, change: string, parameter: string): MaskedSpec {
  return {
    ...base,
    id: `${base.id}-${suffix}`,
    title: `${base.title}, ${change}`,
    origin: { ...base.origin, source: 'ours', variantOf: base.id },
    parameters: { ...base.parameters, [parameter]: 1 },
  };
}

const TI_4QR = masked('threshold', 4);
const FAULTY = { ...TI_4QR, protection: { ...TI_4QR.protection, builtToLeak: true } };

export const MASKED_DESIGNS = [
  ...[1, 4].map((units) => masked('threshold', units)),
  ...[1, 4].map((units) => masked('lowCost', units)),
  variant(FAULTY, 'zero-carry', 'carry-in shared as 000', 'ZeroCarry'),
  variant(FAULTY, 'free-running', 'carries clocked every cycle', 'FreeRunning'),
  variant(masked('hardened', 4), 'hardened', 'hardened', 'Repaired'),
];

export function maskedWith({ Shares = 3, Units = 4, Repaired }: ParameterValues): DesignSpec {
  return masked(Shares === 3 ? 'threshold' : Repaired ? 'hardened' : 'lowCost', Units);
}
