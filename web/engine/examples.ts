/** The inputs of RFC 8439, section 2.3.2. */
export const RFC_BLOCK_EXAMPLE = {
  key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
  nonce: '000000090000004a00000000',
  counter: '1',
};
