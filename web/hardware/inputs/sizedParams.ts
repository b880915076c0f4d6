/**
 * The keys and nonces in a link, whose lengths depend on the cipher. `key` and `nonce` hold those of
 * ChaCha's lengths, and `keys` and `nonces` list one of each other length, so that what is typed for
 * one cipher leaves the others alone. A link may also give any cipher's as `key` and `nonce`.
 */
import { chacha, fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { SPECS } from '../../../hdl/catalogue/index.ts';
import { exampleKeyAndNonce } from '../../core/simulation/examples.ts';
import { fixedBytes } from '../../core/simulation/stimulus.ts';
import { asPlainHex, readText, toHex } from '../../core/text/hex.ts';
import { listed } from '../../core/text/listed.ts';
import type { Query } from '../../ui/address.ts';

export const SIZED_FIELDS = ['key', 'nonce'] as const;
type SizedField = (typeof SIZED_FIELDS)[number];

export const listOf = (field: string): string => `${field}s`;
export const SIZED_PARAMS = SIZED_FIELDS.flatMap((field) => [field, listOf(field)]);

/** As clean hex, if it has a length that some cipher takes. */
function cleaned(field: SizedField, text: string): string | undefined {
  for (const length of new Set(SPECS.map(({ cipher }) => fieldBytes(cipher, field) ?? 0))) {
    const { value } = readText(field, () => fixedBytes(text, length, asPlainHex));
    if (value) return toHex(value);
  }
  return undefined;
}

/** What the link holds of a field, and the parameters that cannot be read. */
function heldIn(query: Query, field: SizedField): { held: string[]; damaged: string[] } {
  const [single, list] = [query[field], query[listOf(field)]];
  const read = [
    ...(single === undefined ? [] : [{ name: field, hex: cleaned(field, single) }]),
    ...(list?.split(',') ?? []).map((text) => ({ name: listOf(field), hex: cleaned(field, text) })),
  ];
  return {
    held: read.flatMap(({ hex }) => hex ?? []),
    damaged: [...new Set(read.flatMap(({ name, hex }) => (hex ? [] : name)))],
  };
}

const fits = (hex: string, field: SizedField, cipher: Cipher): boolean =>
  hex.length / 2 === fieldBytes(cipher, field);

export interface Sized {
  values: Partial<Record<SizedField, string>>;
  damaged: string[];
  notice?: string;
}

export function readSized(query: Query, cipher: Cipher): Sized {
  const sized: Sized = { values: {}, damaged: [] };
  const unfit: SizedField[] = [];
  for (const field of SIZED_FIELDS) {
    const { held, damaged } = heldIn(query, field);
    sized.values[field] = held.find((hex) => fits(hex, field, cipher));
    sized.damaged.push(...damaged);
    // Whoever comes back to ChaCha from another cipher expects the inputs that they left there.
    const isMeant = hasOtherCipher({ cipher }) ? held.length > 0 : field in query;
    if (isMeant && !sized.values[field]) unfit.push(field);
  }
  if (unfit.length === 0) return sized;
  const needs = listed(unfit.map((field) => `a ${field} of ${fieldBytes(cipher, field)} bytes`));
  const given =
    unfit.length > 1 ? 'Those given have other lengths' : 'The one given has another length';
  const notice = `${cipher.title} takes ${needs}. ${given}, so the example’s ${listed(unfit)} ${unfit.length > 1 ? 'are' : 'is'} used.`;
  return { ...sized, notice };
}

/** Replaces the one of its length. */
export function withSized(query: Query, field: SizedField, hex: string, cipher: Cipher): Query {
  const others = heldIn(query, field).held.filter(({ length }) => length !== hex.length);
  const kept = hex === exampleKeyAndNonce(cipher)[field] ? others : [...others, hex];
  const single = kept.find((each) => fits(each, field, chacha()));
  const list = kept.filter((each) => each !== single).join();
  return {
    ...Object.fromEntries(
      Object.entries(query).filter(([name]) => name !== field && name !== listOf(field)),
    ),
    ...(single && { [field]: single }),
    ...(list && { [listOf(field)]: list }),
  };
}
