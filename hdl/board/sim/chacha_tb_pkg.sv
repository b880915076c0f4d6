`include "chacha_design.svh"

// The test bench's inputs, and its own model of ChaCha, which shares nothing with the RTL.
package chacha_tb_pkg;

  localparam int CipherRounds = `CHACHA_ROUNDS;

  // The first byte of the key and of the nonce is the least significant.
  typedef struct packed {
    logic [255:0] key;
    logic [95:0]  nonce;
    logic [31:0]  counter;
    logic [63:0]  seed;
    logic         randomness;
  } job_t;

  typedef logic [15:0][31:0] block_t;

  function automatic logic [31:0] rotate(logic [31:0] word, int places);
    return word << places | word >> (32 - places);
  endfunction

  // RFC 8439, section 2.3.
  function automatic block_t keystream(logic [255:0] key, logic [95:0] nonce, logic [31:0] counter);
    block_t start = {nonce, counter, key, "k etyb-23 dnapxe"};
    block_t x = start;
    for (int quarter = 0; quarter < 4 * CipherRounds; quarter++) begin
      int slant = quarter / 4 % 2;
      logic [3:0] a = 4'(quarter % 4);
      logic [3:0] b = 4'(4 + (quarter + slant) % 4);
      logic [3:0] c = 4'(8 + (quarter + 2 * slant) % 4);
      logic [3:0] d = 4'(12 + (quarter + 3 * slant) % 4);
      for (int half = 0; half < 2; half++) begin
        x[a] += x[b];
        x[d] = rotate(x[d] ^ x[a], half == 0 ? 16 : 8);
        x[c] += x[d];
        x[b] = rotate(x[b] ^ x[c], half == 0 ? 12 : 7);
      end
    end
    for (int word = 0; word < 16; word++) x[word] += start[word];
    return x;
  endfunction

endpackage
