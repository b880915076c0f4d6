import type { IterativeRoles } from '../roles/thesis.ts';
import { ROUNDS } from '../design.ts';
import type { DesignBase } from '../design.ts';
import { ITERATIVE_DESIGNS } from './iterative.ts';
import type { IterativeDesign } from './iterative.ts';

export interface TileLinkProtocol {
  kind: 'tileLink';
  wordBits: 32;
  clockRatio: 1;
  seedCycles?: undefined;
}

/** The values of the role `phase`, in order. */
export const AEAD_PHASES = [
  'idle',
  'key',
  'nonce',
  'oneTimeKey',
  'aad',
  'message',
  'lengths',
  'tag',
] as const;
export type AeadPhase = (typeof AEAD_PHASES)[number];

/** The byte address and the words of each register. */
export const AEAD_REGISTERS = {
  key: { address: 0x00, words: 8 },
  nonce: { address: 0x20, words: 3 },
  encrypt: { address: 0x30, words: 1 },
  decrypt: { address: 0x34, words: 1 },
  aad: { address: 0x38, words: 1 },
  text: { address: 0x3c, words: 1 },
  tag: { address: 0x40, words: 4 },
  finish: { address: 0x50, words: 1 },
  status: { address: 0x54, words: 1 },
};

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

export interface AeadDesign extends DesignBase<TileLinkProtocol> {
  family: 'aead';
  /** The ChaCha20 core, as a design whose roles name its signals inside this one. */
  cipher: IterativeDesign;
  /** The module behind the bus, which has a control port. */
  standaloneTop: string;
  /** The digits in which Poly1305 multiplies a block, one a cycle. */
  digits: number;
  roles: AeadRoles;
}

function inside<Roles>(scope: string, roles: Roles): Roles {
  if (typeof roles === 'string') return `${scope}.${roles}` as Roles;
  if (Array.isArray(roles)) return roles.map((role: unknown) => inside(scope, role)) as Roles;
  const entries = Object.entries(roles as Record<string, unknown>);
  return Object.fromEntries(entries.map(([name, role]) => [name, inside(scope, role)])) as Roles;
}

function cipherCore(): IterativeDesign {
  const design = ITERATIVE_DESIGNS.find(({ id }) => id === 'comb-4qr');
  if (!design) throw new Error('aead is built on comb-4qr, which is not in the catalogue.');
  return { ...design, roles: inside(CIPHER, design.roles) };
}

const cipher = cipherCore();
const [PACKAGE = '', ...CIPHER_FILES] = cipher.files;
const own = (...names: string[]): string[] => names.map((name) => `aead/chacha_${name}.sv`);

export const AEAD: AeadDesign = {
  id: 'aead',
  title: 'ChaCha20-Poly1305 on TileLink',
  family: 'aead',
  cipher,
  rounds: ROUNDS,
  digits: 19,
  top: 'chacha_aead',
  standaloneTop: 'chacha_aead_core',
  parameters: { LengthBits: 32 },
  files: [
    PACKAGE,
    ...own('aead_pkg'),
    ...CIPHER_FILES,
    ...own('poly_mac', 'poly_final', 'poly', 'aead_key', 'aead_filter', 'aead_length'),
    ...own('aead_check', 'aead_control', 'aead_core', 'aead_registers', 'tilelink', 'aead'),
  ],
  protocol: { kind: 'tileLink', wordBits: 32, clockRatio: 1 },
  periodBlocks: 1,
  roles: { ...cipher.roles, port: { ...cipher.roles.port, clock: 'clk_i' }, ...OWN_ROLES },
};
