import type { CaesarCipher } from './common.ts';

export const ACORN: CaesarCipher = {
  id: 'acorn',
  title: 'ACORN',
  bytes: { key: 16, nonce: 16, tag: 16 },
  shares: 2,
  randomBitsPerCycle: 128,
  modules: ['masking/caesar_reshare', 'masking/caesar_and', 'acorn/acorn_state'],
};
