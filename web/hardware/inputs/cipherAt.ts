/** Which cipher's inputs an address needs, before its view has been loaded. */
import { fieldBytes } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Address } from '../../ui/address.ts';
import { findListed } from '../designs.ts';
import { listOf, SIZED_FIELDS } from './sizedParams.ts';
import { inputsCipher } from './stimulusParams.ts';

/** Undefined for a user's design that has yet to be loaded. */
export function cipherAt({ path, query }: Address): Cipher | undefined {
  const id = path.split('/')[2] ?? query.design ?? '';
  const design = findListed(id);
  return !design && id.startsWith('my-') ? undefined : inputsCipher(design);
}

/** Of the two parameters that may hold a key, and the two for a nonce, those that it does not read. */
export function unreadParams(address: Address): string[] {
  const cipher = cipherAt(address);
  const { omitted = '', example = '', ...given } = address.query;
  const named = [...Object.keys(given), ...omitted.split(','), ...example.split(',')];
  return SIZED_FIELDS.flatMap((field) => {
    if (!cipher) return [];
    const isChaChas = fieldBytes(cipher, field) === fieldBytes(inputsCipher(), field);
    return isChaChas || !named.includes(listOf(field)) ? listOf(field) : field;
  });
}
