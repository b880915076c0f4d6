// AES-128 in GCM (NIST SP 800-38D), with a nonce of 96 bits and a full tag.
package caesar_cipher_pkg;
  import caesar_pkg::*;

  localparam int KeyBytes = 16;
  localparam int NonceBytes = 12;
  localparam int TagBytes = 16;
  localparam int BlockBytes = 16;
  localparam int LaneBytes = 1;
  localparam int ProtectedShares = 2;

  // In each cycle, for the core.
  function automatic int random_bits(int variant);
    return variant == Standard ? 36 + 2 : NoSuchVariant;
  endfunction

endpackage
