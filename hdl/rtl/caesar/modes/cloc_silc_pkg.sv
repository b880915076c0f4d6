// The blocks of CLOC and SILC, and the linear map that their tweak functions are made of.
package cloc_silc_pkg;
  import caesar_cipher_pkg::*;

  localparam int BlockBits = 8 * BlockBytes;

  typedef logic [BlockBits-1:0] block_t;

  // Takes words of `bits` bits from (x1, x2, ..., xn) to (x2, ..., xn, x1 ^ x2), several times.
  function automatic block_t shift_words(block_t x, int bits, int times);
    for (int step = 0; step < times; step++)
      x = (x << bits) | ((x ^ (x << bits)) >> (BlockBits - bits));
    return x;
  endfunction

endpackage
