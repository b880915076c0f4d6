import { fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Design } from '../design.ts';
import { fromHex } from '../text/hex.ts';
import type { Stimulus } from './stimulus.ts';

/** The inputs of RFC 8439, section 2.1.1. */
export const RFC_QUARTER_EXAMPLE = [0x11111111, 0x01020304, 0x9b8d6f43, 0x01234567];

/** The inputs of RFC 8439, section 2.3.2. */
export const RFC_BLOCK_EXAMPLE = {
  key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
  nonce: '000000090000004a00000000',
  counter: '1',
};

/** In hex: those of RFC 8439's example, cut or padded with zeros to the cipher's lengths. */
export function exampleKeyAndNonce(cipher: Cipher): Record<'key' | 'nonce', string> {
  const sized = (field: 'key' | 'nonce'): string => {
    const digits = 2 * (fieldBytes(cipher, field) ?? 0);
    return RFC_BLOCK_EXAMPLE[field].slice(0, digits).padEnd(digits, '0');
  };
  return { key: sized('key'), nonce: sized('nonce') };
}

/** A lesson's key and nonce are ChaCha's. Another cipher takes the example's if they do not fit, as its views do. */
export function fittedTo(cipher: Cipher, stimulus: Stimulus): Stimulus {
  const example = exampleKeyAndNonce(cipher);
  const fitted = (field: 'key' | 'nonce'): Uint8Array =>
    2 * stimulus[field].length === example[field].length
      ? stimulus[field]
      : fromHex(example[field]);
  return { ...stimulus, key: fitted('key'), nonce: fitted('nonce') };
}

/** The zero bytes that a design and its bundle encrypt, unless given a message. */
export function defaultMessageBytes(design: Design): number {
  const { protection, protocol } = design;
  if (protocol.kind === 'ownPorts') return protocol.wordBits / 8;
  // Two blocks or more of each of these, so that a message goes through every phase.
  if (hasOtherCipher(design)) return 32;
  // A masked block takes thousands of cycles, and two show the schedule repeating. The other length
  // is the one that the thesis measures pipelines on: a whole number of batches for each.
  return protection ? 128 : 1280;
}
