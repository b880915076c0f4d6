import { AES_CORE } from './aes.ts';
import type { CaesarCipher } from './common.ts';

export const JAMBU_AES: CaesarCipher = {
  id: 'jambu-aes',
  title: 'JAMBU-AES',
  bytes: { key: 16, nonce: 8, tag: 8 },
  shares: 2,
  randomBitsPerCycle: AES_CORE.randomBitsPerCycle,
  modules: [...AES_CORE.modules, 'modes/jambu_mode'],
  variants: [{ kind: 'bareRegisters', change: 'with unmasked port registers' }],
};

export const JAMBU_SIMON: CaesarCipher = {
  id: 'jambu-simon',
  title: 'JAMBU-SIMON',
  bytes: { key: 12, nonce: 6, tag: 6 },
  shares: 3,
  randomBitsPerCycle: 0,
  modules: [
    ...['masking/caesar_and_xor', 'simon/simon_round', 'simon/simon_cipher'],
    'modes/jambu_mode',
  ],
  periodBlocks: 3,
  variants: [{ kind: 'hardened', change: 'with one round a cycle' }],
};
