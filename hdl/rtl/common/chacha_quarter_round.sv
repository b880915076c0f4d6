`default_nettype none

// A whole quarter round with no register: four adders and four XOR banks (RFC 8439, section 2.1).
module chacha_quarter_round
  import chacha_pkg::*;
(
    input  wire quarter_t words_i,
    output quarter_t      words_o
);

  word_t a0, b0, c0, d0;
  word_t a1, b1, c1, d1;
  word_t a2, b2, c2, d2;
  word_t d0_mixed, b0_mixed, d1_mixed, b1_mixed;

  assign {d0, c0, b0, a0} = words_i;

  assign a1 = a0 + b0;
  assign d0_mixed = d0 ^ a1;
  assign d1 = {d0_mixed[15:0], d0_mixed[31:16]};

  assign c1 = c0 + d1;
  assign b0_mixed = b0 ^ c1;
  assign b1 = {b0_mixed[19:0], b0_mixed[31:20]};

  assign a2 = a1 + b1;
  assign d1_mixed = d1 ^ a2;
  assign d2 = {d1_mixed[23:0], d1_mixed[31:24]};

  assign c2 = c1 + d2;
  assign b1_mixed = b1 ^ c2;
  assign b2 = {b1_mixed[24:0], b1_mixed[31:25]};

  assign words_o = {d2, c2, b2, a2};

endmodule

`default_nettype wire
