/** Which signal of the authenticated cipher plays which part. */
import { iterativeRoles } from './thesis.ts';
import type { IterativeRoles } from './thesis.ts';

const CIPHER = 'u_core.u_cipher';
const POLY = 'u_core.u_poly';

const OWN_ROLES = {
  phase: 'u_core.u_control.phase_q',
  decrypt: 'u_core.decrypt_q',
  /** Channel A carries requests, and channel D their answers. */
  bus: {
    aValid: 'a_valid_i',
    aReady: 'a_ready_o',
    aOpcode: 'a_opcode_i',
    aAddress: 'a_address_i',
    aData: 'a_data_i',
    dValid: 'd_valid_o',
    dReady: 'd_ready_i',
    dOpcode: 'd_opcode_o',
    dData: 'd_data_o',
  },
  /** The last word that the host wrote, and the command that waits to be done with it. */
  word: 'u_registers.word_q',
  command: 'u_registers.control_q',
  oneTimeKey: {
    register: 'u_core.u_key.key_q',
    store: 'u_core.u_key.store',
    /** How many of its eight words are in. */
    words: 'u_core.u_key.words_q',
  },
  filter: {
    takeAad: 'u_core.take_aad',
    storeAad: 'u_core.store_aad',
    storeText: 'u_core.store_text',
    pad: 'u_core.pad',
    /** The bytes that the word being stored lacks. */
    spare: 'u_core.spare_q',
    block: 'u_core.u_filter.block_q',
    index: 'u_core.u_filter.index_q',
    full: 'u_core.u_filter.full_q',
  },
  lengths: {
    aad: 'u_core.u_aad_length.bytes_q',
    text: 'u_core.u_text_length.bytes_q',
    /** Poly1305 takes them as its last block. */
    take: 'u_core.lengths',
  },
  poly: {
    /** After clamping. */
    r: `${POLY}.r`,
    take: `${POLY}.take`,
    /** h plus the block, whose digits are used up from the top. */
    factor: `${POLY}.factor_q`,
    digit: `${POLY}.digit`,
    stepsLeft: `${POLY}.steps_q`,
    sums: [0, 1, 2, 3].map((limb) => `${POLY}.gen_limb[${limb}].u_mac.sum_q`),
    reduce: `${POLY}.finish_i`,
    addS: `${POLY}.u_final.add_q`,
    tag: `${POLY}.u_final.tag_q`,
    done: `${POLY}.u_final.done_q`,
  },
  verdict: {
    expected: 'u_registers.expected_q',
    check: 'u_core.check',
    checked: 'u_core.u_control.checked_q',
    authentic: 'authentic',
  },
};

export type AeadRoles = IterativeRoles & typeof OWN_ROLES;

function inside<Roles>(scope: string, roles: Roles): Roles {
  if (typeof roles === 'string') return `${scope}.${roles}` as Roles;
  if (Array.isArray(roles)) return roles.map((role: unknown) => inside(scope, role)) as Roles;
  const entries = Object.entries(roles as Record<string, unknown>);
  return Object.fromEntries(entries.map(([name, role]) => [name, inside(scope, role)])) as Roles;
}

export const CORE_ROLES = inside(CIPHER, iterativeRoles(0));

export const AEAD_ROLES: AeadRoles = {
  ...CORE_ROLES,
  port: { ...CORE_ROLES.port, clock: 'clk_i' },
  ...OWN_ROLES,
};
