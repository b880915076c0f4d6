// SILC, version 3, with PRESENT-80.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 10;
  localparam int NonceBytes = 6;
  localparam int TagBytes = 4;
  localparam int BlockBytes = 8;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 3;

  // In each cycle, for the core.
  function automatic int random_bits(int variant);
    return variant == Standard || variant == Hardened ? 0 : NoSuchVariant;
  endfunction

endpackage
