// SILC, version 3, with AES-128.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 16;
  localparam int NonceBytes = 12;
  localparam int TagBytes = 8;
  localparam int BlockBytes = 16;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 2;

  // In each cycle, for the two AES cores.
  function automatic int random_bits(int variant);
    return variant == Standard ? 2 * 36 : NoSuchVariant;
  endfunction

endpackage
