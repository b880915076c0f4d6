/** How each value that an address can leave out is asked for, and written as a link holds it. */
import { fieldBytes } from '../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../hdl/catalogue/ciphers.ts';
import { TAG_BYTES } from '../core/simulation/aead.ts';
import { hexNumber, TextProblem, toHex } from '../core/text/hex.ts';
import { fixedBytes, messageBytes } from '../core/simulation/stimulus.ts';
import type { PrivateName } from '../ui/privateParams.ts';

interface OmittedField {
  hint: string;
  rows: number;
  /** Throws a `TextProblem`. */
  clean: (text: string) => string;
}

function fixed(bytes: number): OmittedField {
  return {
    hint: `${bytes} bytes of hex`,
    rows: bytes > 16 ? 2 : 1,
    clean: (text) => toHex(fixedBytes(text, bytes)),
  };
}

function fourWords(text: string): string {
  const words = text.split(/[\s,]+/).filter(Boolean);
  if (words.length !== 4 || !words.every((word) => /^(0x)?[\da-f]{1,8}$/i.test(word)))
    throw new TextProblem('must be four, each of 1 to 8 hex digits');
  return words.map((word) => hexNumber(word, 8)).join();
}

const HEX: OmittedField = {
  hint: 'in hex',
  rows: 2,
  clean: (message) => toHex(messageBytes({ message, encoding: 'hex' })),
};

const TEXT: OmittedField = {
  hint: 'as text',
  rows: 2,
  clean(message) {
    messageBytes({ message, encoding: 'text' });
    return message;
  },
};

const FIELDS = {
  text: TEXT,
  hex: HEX,
  text2: TEXT,
  crib: TEXT,
  aad: HEX,
  iv: fixed(12),
  content: TEXT,
  words: { hint: 'a, b, c and d in hex, with spaces between', rows: 1, clean: fourWords },
  word: { hint: 'up to 8 hex digits', rows: 1, clean: (text) => hexNumber(text, 8) },
  otk: fixed(32),
  data: HEX,
  scalar: { hint: 'up to 64 hex digits', rows: 2, clean: (text) => hexNumber(text, 64) },
} satisfies Partial<Record<PrivateName, OmittedField>>;

/** Without a cipher, a key, a nonce or a tag may have any length. */
export function omittedFields(cipher: Cipher | undefined): Record<PrivateName, OmittedField> {
  const sized = (name: string): OmittedField =>
    cipher ? fixed(fieldBytes(cipher, name) ?? TAG_BYTES) : HEX;
  const [key, nonce] = [sized('key'), sized('nonce')];
  return { ...FIELDS, key, keys: key, nonce, nonces: nonce, tag: sized('tag') };
}
