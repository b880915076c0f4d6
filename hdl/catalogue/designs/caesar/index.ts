/** The eleven authenticated ciphers of Diehl et al. (2018), each unprotected and protected. */
import type { DesignSpec, ParameterValues } from '../../design.ts';
import { ACORN } from './acorn.ts';
import { AES_GCM } from './aes.ts';
import { ASCON } from './ascon.ts';
import { CLOC_AES, CLOC_TWINE, SILC_AES, SILC_LED, SILC_PRESENT } from './clocAndSilc.ts';
import { caesarDesigns } from './common.ts';
import type { CaesarCipher } from './common.ts';
import { JAMBU_AES, JAMBU_SIMON } from './jambu.ts';
import { KETJE_JR } from './ketje.ts';

export const CAESAR_CIPHERS: readonly CaesarCipher[] = [
  ASCON,
  ACORN,
  KETJE_JR,
  AES_GCM,
  JAMBU_AES,
  JAMBU_SIMON,
  CLOC_AES,
  CLOC_TWINE,
  SILC_AES,
  SILC_PRESENT,
  SILC_LED,
];

export const CAESAR_DESIGNS = CAESAR_CIPHERS.flatMap(caesarDesigns);

/** The design of `base`'s cipher that these parameters give, or else the nearest. */
export function caesarWith(
  { Shares = 1, Variant = 0 }: ParameterValues,
  base: DesignSpec,
): DesignSpec {
  const kin = CAESAR_DESIGNS.filter(
    ({ cipher, parameters }) => cipher.name === base.cipher.name && parameters.Shares === Shares,
  );
  return kin.find(({ parameters }) => (parameters.Variant ?? 0) === Variant) ?? kin[0] ?? base;
}
