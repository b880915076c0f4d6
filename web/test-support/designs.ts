import { CHACHA_DESIGNS, requireDesign } from '../core/catalogue.ts';

/** For tests to which each of the other ciphers would add only time: one drawn and one not. */
export const SAMPLED_DESIGNS = [
  ...CHACHA_DESIGNS,
  ...['ascon-ti', 'jambu-simon'].map(requireDesign),
];
