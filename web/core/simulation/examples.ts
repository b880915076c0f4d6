import type { Design } from '../design.ts';

/** The inputs of RFC 8439, section 2.1.1. */
export const RFC_QUARTER_EXAMPLE = [0x11111111, 0x01020304, 0x9b8d6f43, 0x01234567];

/** The inputs of RFC 8439, section 2.3.2. */
export const RFC_BLOCK_EXAMPLE = {
  key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
  nonce: '000000090000004a00000000',
  counter: '1',
};

/** The zero bytes that a design and its bundle encrypt, unless given a message. */
export function defaultMessageBytes({ protection, protocol }: Design): number {
  if (protocol.kind === 'ownPorts') return protocol.wordBits / 8;
  // A masked block takes thousands of cycles, and two show the schedule repeating. The other length
  // is the one that the thesis measures pipelines on: a whole number of batches for each.
  return protection ? 128 : 1280;
}
