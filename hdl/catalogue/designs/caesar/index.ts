/** The eleven authenticated ciphers of Diehl et al. (2018), each unprotected and protected. */
import { ACORN } from './acorn.ts';
import { ASCON } from './ascon.ts';
import { caesarDesigns } from './common.ts';
import type { CaesarCipher } from './common.ts';
import { KETJE_JR } from './ketje.ts';

export const CAESAR_CIPHERS: readonly CaesarCipher[] = [ASCON, ACORN, KETJE_JR];

export const CAESAR_DESIGNS = CAESAR_CIPHERS.flatMap(caesarDesigns);
