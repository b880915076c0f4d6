import { ASCON_ROLES } from '../../roles/ascon.ts';
import type { CaesarCipher } from './common.ts';

export const ASCON: CaesarCipher = {
  id: 'ascon',
  title: 'Ascon',
  bytes: { key: 16, nonce: 16, tag: 16 },
  shares: 2,
  randomBitsPerCycle: 192,
  modules: [
    ...['masking/caesar_reshare', 'masking/caesar_and'],
    ...['ascon/ascon_pkg', 'ascon/ascon_round', 'ascon/ascon_control'],
  ],
  drawing: { kind: 'ascon', roles: ASCON_ROLES },
};
