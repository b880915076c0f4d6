`default_nettype none

// Encrypts 32-bit words from a saved block, which frees the block function to compute the next.
// Word 0 comes straight from the block function, at the edge that saves the block.
module chacha_keystream
  import chacha_pkg::*;
(
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   flush_i,
    input  wire logic   encrypt_i,
    input  wire word_t  text_i,
    input  wire state_t block_i,
    input  wire logic   block_done_i,
    output logic        block_used_o,
    output word_t       out_o,
    output logic        done_o
);

  state_t keystream_q;
  logic [3:0] index;
  logic empty, take;

  assign empty = index == 4'd0;
  assign block_used_o = take && empty;

  always_ff @(posedge clk_i) begin
    if (block_used_o) keystream_q <= block_i;
  end

  chacha_output #(
      .Width(32)
  ) u_output (
      .clk_i,
      .rst_ni,
      .flush_i,
      .encrypt_i,
      .text_i,
      .ready_i    (block_done_i || !empty),
      .keystream_i(empty ? block_i[0] : keystream_q[index]),
      .index_o    (index),
      .take_o     (take),
      .out_o,
      .done_o
  );

endmodule

`default_nettype wire
