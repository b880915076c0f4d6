`default_nettype none

// Gives out an encryption's tag, or compares a decryption's with the one that came with it.
//
// A decryption is compared once, all 128 bits together, and its tag never leaves: it would be the
// right tag for a forged message.
module chacha_aead_check
  import chacha_aead_pkg::*;
(
    input  wire logic   clk_i,
    input  wire logic   decrypt_i,
    input  wire logic   check_i,
    input  wire logic   checked_i,
    input  wire block_t computed_i,
    input  wire block_t expected_i,
    output block_t      tag_o,
    output logic        authentic_o
);

  logic match_q;

  always_ff @(posedge clk_i) begin
    if (check_i) match_q <= computed_i == expected_i;
  end

  assign tag_o = checked_i && !decrypt_i ? computed_i : '0;
  assign authentic_o = checked_i && decrypt_i && match_q;

endmodule

`default_nettype wire
