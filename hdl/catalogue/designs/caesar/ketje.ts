import type { CaesarCipher } from './common.ts';

export const KETJE_JR: CaesarCipher = {
  id: 'ketje-jr',
  title: 'Ketje Jr',
  bytes: { key: 12, nonce: 10, tag: 12 },
  shares: 2,
  randomBitsPerCycle: 200,
  modules: [
    'masking/caesar_reshare',
    ...['pkg', 'linear', 'chi', 'permutation', 'control'].map((name) => `ketje-jr/ketje_${name}`),
  ],
  glitchOffset: 30_000,
  variants: [{ kind: 'hardened', change: 'with registers around χ' }],
};
