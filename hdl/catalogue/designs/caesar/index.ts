/** The eleven authenticated ciphers of Diehl et al. (2018), each unprotected and protected. */
import { ASCON } from './ascon.ts';
import { caesarDesigns } from './common.ts';
import type { CaesarCipher } from './common.ts';

export const CAESAR_CIPHERS: readonly CaesarCipher[] = [ASCON];

export const CAESAR_DESIGNS = CAESAR_CIPHERS.flatMap(caesarDesigns);
