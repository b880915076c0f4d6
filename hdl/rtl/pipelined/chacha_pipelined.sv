`default_nettype none

// Cipher module of the pipelined designs (Dani, section 3.2.3), with a 64-bit port. Key, nonce and
// counter words go in the low half of `in_i`.
//
// Up to 20 stages form a closed loop, which takes 8 * Stages + 20 cycles for `Stages` blocks.
// With 21 the pipeline is open, its last stage is the sum and XOR below, and a block takes 8.
module chacha_pipelined
  import chacha_pkg::*;
#(
    parameter int Stages = 4  // 2, 4, 5, 10, 20 or 21
) (
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic [ 3:0] control_i,
    input  wire logic [63:0] in_i,
    output logic      [63:0] out_o,
    output logic             done_o
);

  // A block as the eight words of the port.
  logic [7:0][63:0] block, block_initial;
  logic [63:0] keystream;
  logic [2:0] index;
  state_t initial_state;
  word_t block_counter;
  logic encrypt, run, flush, block_done, take;

  chacha_config u_config (
      .clk_i,
      .rst_ni,
      .control_i,
      .word_i      (in_i[31:0]),
      .block_used_i(take && index == 3'd0),
      .initial_o   (initial_state),
      .encrypt_o   (encrypt),
      .run_o       (run),
      .flush_o     (flush)
  );

  chacha_block_pipelined #(
      .Stages(Stages)
  ) u_block (
      .clk_i,
      .rst_ni,
      .run_i    (run),
      .flush_i  (flush),
      .drained_i(take && index == 3'd7),
      .block_i  (initial_state),
      .block_o  (block),
      .counter_o(block_counter),
      .done_o   (block_done)
  );

  // The block waits in the last round's register, so two adders are enough for the final sum.
  assign block_initial = with_counter(initial_state, block_counter);

  chacha_final_add #(
      .Words(2)
  ) u_final_add (
      .state_i  (block[index]),
      .initial_i(block_initial[index]),
      .sum_o    (keystream)
  );

  chacha_output #(
      .Width(64)
  ) u_output (
      .clk_i,
      .rst_ni,
      .flush_i    (flush),
      .encrypt_i  (encrypt),
      .text_i     (in_i),
      .ready_i    (block_done),
      .keystream_i(keystream),
      .index_o    (index),
      .take_o     (take),
      .out_o,
      .done_o
  );

endmodule

`default_nettype wire
