/** Which signal of a masked design plays which part. A shared signal has share 0 lowest. */
import { portRoles } from './thesis.ts';
import type { PortRoles, StateRoles } from './thesis.ts';

/** The controller of a group of adders. */
export interface RippleRoles {
  start: string;
  /** One-hot: the bit whose carry out is being computed, or 31 during the sum. */
  position: string;
  /** The gates have settled, and this edge registers their result. */
  settled: string;
}

export interface MaskedAdderRoles {
  augend: string;
  addend: string;
  carry: string;
}

export interface MaskedUnitRoles {
  /** a, b, c and d. */
  registers: string[];
  mixed: string;
  adder: MaskedAdderRoles;
}

/** What every masked design has, whatever its adders. */
export interface SharedRoles {
  /** Its `keystream` is in shares. */
  port: PortRoles;
  /** Its `words` are sixteen for each share. */
  state: StateRoles;
  /** Which of a quarter round's four lines the units are on. */
  line: string;
  /** The block is keystream, and its words may come out. */
  finished: string;
  /** The XOR with the plaintext is at work; `encrypt` registers its result. */
  encrypting: string;
  encrypt: string;
  masks: {
    seeding: string;
    /** One-hot: the LFSR that takes its first state. */
    loading: string;
    ready: string;
    enabled: string;
  };
  /** What only a drawing needs. */
  data: {
    plaintext: string;
    ciphertext: string;
    expander: string;
    firstLfsr: string;
  };
}

export interface MaskedRoles extends SharedRoles {
  load: string;
  lane: string;
  columns: string;
  write: string;
  unitLoad: string;
  ripple: RippleRoles;
  finalRipple: RippleRoles;
  /** The units' XOR gates are at work; `mix` registers their result. */
  mixing: string;
  mix: string;
  rotate: string;
  data: SharedRoles['data'] & { units: MaskedUnitRoles[]; finalAdders: MaskedAdderRoles[] };
}

function rippleRoles(scope: string): RippleRoles {
  return {
    start: `${scope}.start_i`,
    position: `${scope}.position_q`,
    settled: `${scope}.settled`,
  };
}

function adderRoles(scope: string): MaskedAdderRoles {
  return { augend: `${scope}.augend_q`, addend: `${scope}.addend_q`, carry: `${scope}.carry_q` };
}

function unitRoles(unit: number): MaskedUnitRoles {
  const scope = `u_block.gen_unit[${unit}].u_quarter`;
  return {
    registers: ['a', 'b', 'c', 'd'].map((word) => `${scope}.${word}_q`),
    mixed: `${scope}.mixed_q`,
    adder: adderRoles(`${scope}.u_adder`),
  };
}

export function sharedRoles(round: string, line: string): SharedRoles {
  return {
    port: { ...portRoles('u_encrypt.u_output'), keystream: 'u_encrypt.keystream' },
    state: { words: 'u_block.state_q', register: 'u_block.state_q', round },
    line,
    finished: 'block_done',
    encrypting: 'u_encrypt.mixing',
    encrypt: 'u_encrypt.mix',
    masks: {
      seeding: 'u_masks.u_seed.seeding',
      loading: 'u_masks.load',
      ready: 'masks_ready',
      enabled: 'u_masks.u_seed.enabled_q',
    },
    data: {
      plaintext: 'u_encrypt.text',
      ciphertext: 'u_encrypt.ciphertext_q',
      expander: 'u_masks.u_expander.a_q',
      firstLfsr: 'u_masks.gen_lfsr[0].u_lfsr.state_q',
    },
  };
}

export function maskedRoles(units: number): MaskedRoles {
  const shared = sharedRoles('u_block.u_scheduler.round_q', 'u_block.line');
  return {
    ...shared,
    load: 'u_block.load',
    lane: 'u_block.lane',
    columns: 'u_block.gen_share[0].u_router.columns',
    write: 'u_block.write',
    unitLoad: 'u_block.unit_load',
    ripple: rippleRoles('u_block.u_control.u_ripple'),
    finalRipple: rippleRoles('u_block.u_final_ripple'),
    mixing: 'u_block.u_control.mixing',
    mix: 'u_block.unit_mix',
    rotate: 'u_block.unit_rotate',
    data: {
      ...shared.data,
      units: Array.from({ length: units }, (_, unit) => unitRoles(unit)),
      finalAdders: Array.from({ length: 16 }, (_, word) =>
        adderRoles(`u_block.gen_final[${word}].u_adder`),
      ),
    },
  };
}
