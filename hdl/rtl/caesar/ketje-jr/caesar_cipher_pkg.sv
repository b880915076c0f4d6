// Ketje Jr, version 2. Its core takes a block of two bytes for each round.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 12;
  localparam int NonceBytes = 10;
  localparam int TagBytes = 12;
  localparam int BlockBytes = 2;
  localparam int LaneBytes = 2;
  localparam int ProtectedShares = 2;

  // In each cycle, for the core.
  function automatic int random_bits(int variant);
    return variant == Standard || variant == Hardened ? 200 : NoSuchVariant;
  endfunction

endpackage
