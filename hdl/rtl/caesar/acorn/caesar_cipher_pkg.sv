// ACORN-128, version 3. Its core takes a byte, and so eight of the cipher's steps, at a time.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 16;
  localparam int NonceBytes = 16;
  localparam int TagBytes = 16;
  localparam int BlockBytes = 1;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 2;

  // In each cycle, for the core: the two operands of eight ANDs of a byte each.
  function automatic int random_bits(int variant);
    return variant == Standard ? 2 * 8 * 8 : NoSuchVariant;
  endfunction

endpackage
