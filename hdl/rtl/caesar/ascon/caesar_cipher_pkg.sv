// Ascon-128, version 1.2. Its core takes the bytes of a 64-bit block one at a time.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 16;
  localparam int NonceBytes = 16;
  localparam int TagBytes = 16;
  localparam int BlockBytes = 1;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 2;

  // In each cycle, for the core.
  function automatic int random_bits(int variant);
    return variant == Standard ? 3 * 64 : NoSuchVariant;
  endfunction

endpackage
