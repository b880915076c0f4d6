// CLOC, version 3, with TWINE-80.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 10;
  localparam int NonceBytes = 6;
  localparam int TagBytes = 4;
  localparam int BlockBytes = 8;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 3;

  // In each cycle, for TWINE's ten S-boxes.
  function automatic int random_bits(int variant);
    if (variant == Hardened) return 10 * 8;
    return variant == Standard || variant == Branching ? 10 * 2 : NoSuchVariant;
  endfunction

endpackage
