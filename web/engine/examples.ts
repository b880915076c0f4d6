import type { JobText } from './job.ts';

/** The key, nonce and counter of RFC 8439, section 2.3.2. Zeros encrypt to its keystream. */
export const RFC_BLOCK_EXAMPLE: JobText = {
  key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
  nonce: '000000090000004a00000000',
  counter: '1',
  message: '00'.repeat(64),
  encoding: 'hex',
};
