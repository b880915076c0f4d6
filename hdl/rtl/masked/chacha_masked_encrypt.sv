`default_nettype none

// Encodes the host's word, XORs it with a word of keystream in shares, and decodes the ciphertext.
// A word takes `xor_cycles` and one more. The keystream itself is never recombined.
module chacha_masked_encrypt
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter  scheme_e Scheme = Threshold,
    localparam int      Shares = shares_of(Scheme)
) (
    input  wire logic                clk_i,
    input  wire logic                rst_ni,
    input  wire logic                flush_i,
    input  wire logic                encrypt_i,
    input  wire word_t               text_i,
    input  wire word_t  [Shares-2:0] masks_i,
    input  wire state_t [Shares-1:0] block_i,
    input  wire logic                ready_i,       // the block is finished, and the masks steady
    output logic                     masks_used_o,
    output logic                     first_word_o,
    output logic                     last_word_o,
    output word_t                    out_o,
    output logic                     done_o
);

  (* keep = "true" *) word_t [Shares-1:0] ciphertext_q;

  word_t [Shares-1:0] text, keystream, mixed;
  word_t decoded;
  logic [3:0] index;
  logic [1:0] wait_q;
  logic mixing, mix, take;

  assign mixing = encrypt_i && ready_i && !take;
  assign mix = mixing && wait_q == 2'(xor_cycles(Scheme) - 1);

  chacha_encoder #(
      .Shares(Shares)
  ) u_encoder (
      .value_i (text_i),
      .masks_i,
      .shares_o(text)
  );

  // The XOR sees zeros until the state holds finished keystream.
  for (genvar share = 0; share < Shares; share++) begin : gen_share
    assign keystream[share] = ready_i ? block_i[share][index] : '0;
  end

  chacha_masked_xor #(
      .Scheme(Scheme)
  ) u_xor (
      .clk_i,
      .x_i(keystream),
      .y_i(text),
      .z_o(mixed)
  );

  always_ff @(posedge clk_i) begin
    if (mix) ciphertext_q <= mixed;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) wait_q <= '0;
    else wait_q <= mixing ? wait_q + 2'd1 : 2'd0;
  end

  chacha_decoder #(
      .Shares(Shares)
  ) u_decoder (
      .shares_i(ciphertext_q),
      .value_o (decoded)
  );

  // `decoded` is already ciphertext, so the text input is zero.
  chacha_output #(
      .Width(32)
  ) u_output (
      .clk_i,
      .rst_ni,
      .flush_i,
      .encrypt_i,
      .text_i     ('0),
      .ready_i    (wait_q == 2'(xor_cycles(Scheme))),
      .keystream_i(decoded),
      .index_o    (index),
      .take_o     (take),
      .out_o,
      .done_o
  );

  assign masks_used_o = mix;
  assign first_word_o = take && index == 4'd0;
  assign last_word_o  = take && index == 4'd15;

endmodule

`default_nettype wire
