import { CHACHA20_POLY1305 } from '../ciphers.ts';
import type { DrawnSpec } from '../design.ts';
import type { Phases } from '../phases.ts';
import { AEAD_ROLES, CORE_ROLES } from '../roles/aead.ts';
import { COMB_4QR } from './iterative.ts';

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

/** The module behind the bus, which has a control port. */
export const AEAD_CORE = { top: 'chacha_aead_core', protocol: COMB_4QR.protocol };

const [PACKAGE = '', ...CIPHER_FILES] = COMB_4QR.files;
const own = (...names: string[]): string[] => names.map((name) => `aead/chacha_${name}.sv`);

/** What the oscilloscope reads the phases from. */
export const AEAD_WATCHED = {
  phase: AEAD_ROLES.phase,
  answered: AEAD_ROLES.bus.dValid,
  address: AEAD_ROLES.bus.aAddress,
  opcode: AEAD_ROLES.bus.aOpcode,
  round: AEAD_ROLES.state.round,
  polyStepsLeft: AEAD_ROLES.poly.stepsLeft,
};

const PHASE_TITLES: Record<Exclude<AeadPhase, 'idle'>, string> = {
  key: 'Key',
  nonce: 'Nonce',
  oneTimeKey: 'One-time key',
  aad: 'AAD',
  message: 'Message',
  lengths: 'Lengths',
  tag: 'Tag',
};

const PHASES: Phases = {
  order: AEAD_PHASES.flatMap((name, value) =>
    name === 'idle' ? [] : { name, title: PHASE_TITLES[name], value },
  ),
  units: [
    { name: 'bus', title: 'Bus', signals: ['answered'], busy: 'highAfter' },
    { name: 'cipher', title: 'ChaCha20', signals: ['round'], busy: 'rising' },
    { name: 'poly', title: 'Poly1305', signals: ['polyStepsLeft'], busy: 'highEitherSide' },
  ],
};

export const AEAD: DrawnSpec<'aead'> = {
  id: 'aead',
  title: 'ChaCha20-Poly1305 on TileLink',
  cipher: CHACHA20_POLY1305,
  origin: { source: 'paper', family: { name: 'aead', title: 'Serrano et al.' } },
  top: 'chacha_aead',
  parameters: { LengthBits: 32 },
  files: [
    PACKAGE,
    ...own('aead_pkg'),
    ...CIPHER_FILES,
    ...own('poly_mac', 'poly_final', 'poly', 'aead_key', 'aead_filter', 'aead_length'),
    ...own('aead_check', 'aead_control', 'aead_core', 'aead_registers', 'tilelink', 'aead'),
  ],
  protocol: { kind: 'tileLink', wordBits: 32, clockRatio: 1 },
  clocks: ['clk_i'],
  periodBlocks: 1,
  trigger: { core: ['u_core'], watched: AEAD_WATCHED, tooLargeForGlitches: true },
  phases: PHASES,
  drawing: {
    kind: 'aead',
    core: { ...COMB_4QR.drawing, roles: CORE_ROLES },
    digits: 19,
    roles: AEAD_ROLES,
  },
};
