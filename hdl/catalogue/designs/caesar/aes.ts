import type { CaesarCipher } from './common.ts';

/** The AES core that GCM, JAMBU, CLOC and SILC share. */
export const AES_CORE = {
  randomBitsPerCycle: 36,
  modules: [
    ...['aes/aes_pkg', 'masking/caesar_reshare', 'aes/aes_product_share', 'aes/aes_multiplier'],
    ...['aes/aes_sbox', 'aes/aes_control', 'aes/aes_datapath', 'aes/aes_cipher'],
  ],
};

export const AES_GCM: CaesarCipher = {
  id: 'aes-gcm',
  title: 'AES-GCM',
  bytes: { key: 16, nonce: 12, tag: 16 },
  shares: 2,
  randomBitsPerCycle: AES_CORE.randomBitsPerCycle + 2,
  modules: [...AES_CORE.modules, 'masking/caesar_and_xor', 'modes/gcm_hash', 'modes/gcm_mode'],
};
