// JAMBU over AES-128, version 2.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 16;
  localparam int NonceBytes = 8;
  localparam int TagBytes = 8;
  localparam int BlockBytes = 8;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 2;

  // In each cycle, for the core.
  function automatic int random_bits(int variant);
    return variant == Standard ? 36 : NoSuchVariant;
  endfunction

endpackage
