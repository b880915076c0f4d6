import { AES_CORE } from './aes.ts';
import type { CaesarCipher, CaesarVariant } from './common.ts';

const CHAINS = ['modes/cloc_silc_pkg', 'modes/cloc_silc_chains'];
const CLOC = [...CHAINS, 'modes/cloc_first_bit', 'modes/cloc_mode'];
const SILC = [...CHAINS, 'modes/silc_mode'];
const PRESENT_ROUNDS = [
  'rounds/round_counter',
  ...['quadratic', 'quadratic_share', 'sboxes'].map((name) => `present/present_${name}`),
];
const TWINE = ['product', 'product_share', 'multiplier', 'sboxes', 'cipher'].map(
  (name) => `twine/twine_${name}`,
);

const SMALL_BLOCKS = { bytes: { key: 10, nonce: 6, tag: 4 }, shares: 3 } as const;
const TWO_AES_CORES = {
  bytes: { key: 16, nonce: 12, tag: 8 },
  shares: 2,
  randomBitsPerCycle: 2 * AES_CORE.randomBitsPerCycle,
} as const;

const BRANCHING: CaesarVariant = { kind: 'branching', change: 'with an unmasked branch' };
const HARDENED: CaesarVariant = { kind: 'hardened', change: 'with a register inside each S-box' };

export const CLOC_AES: CaesarCipher = {
  ...TWO_AES_CORES,
  id: 'cloc-aes',
  title: 'CLOC-AES',
  modules: [...CLOC, ...AES_CORE.modules],
  variants: [BRANCHING],
};

export const CLOC_TWINE: CaesarCipher = {
  ...SMALL_BLOCKS,
  id: 'cloc-twine',
  title: 'CLOC-TWINE',
  randomBitsPerCycle: 20,
  modules: [...CLOC, 'rounds/round_counter', ...TWINE],
  variants: [BRANCHING, { ...HARDENED, randomBitsPerCycle: 80 }],
};

export const SILC_AES: CaesarCipher = {
  ...TWO_AES_CORES,
  id: 'silc-aes',
  title: 'SILC-AES',
  modules: [...SILC, ...AES_CORE.modules],
};

export const SILC_PRESENT: CaesarCipher = {
  ...SMALL_BLOCKS,
  id: 'silc-present',
  title: 'SILC-PRESENT',
  randomBitsPerCycle: 0,
  modules: [...SILC, ...PRESENT_ROUNDS, 'present/present_cipher'],
  variants: [HARDENED],
};

export const SILC_LED: CaesarCipher = {
  ...SMALL_BLOCKS,
  id: 'silc-led',
  title: 'SILC-LED',
  randomBitsPerCycle: 0,
  modules: [...SILC, ...PRESENT_ROUNDS, 'led/led_cipher'],
  variants: [HARDENED],
};
