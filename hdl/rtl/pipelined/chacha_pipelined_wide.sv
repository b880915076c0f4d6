`default_nettype none

// The open pipeline with a port as wide as a block, so that it takes one block a cycle. Key, nonce
// and counter words go in the low 32 bits of `in_i`.
module chacha_pipelined_wide
  import chacha_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire state_t     in_i,
    output state_t          out_o,
    output logic            done_o
);

  state_t initial_state, block, keystream;
  word_t block_counter;
  logic encrypt, run, flush, block_done, take;

  chacha_config u_config (
      .clk_i,
      .rst_ni,
      .control_i,
      .word_i      (in_i[0]),
      .block_used_i(take),
      .initial_o   (initial_state),
      .encrypt_o   (encrypt),
      .run_o       (run),
      .flush_o     (flush)
  );

  chacha_block_pipelined #(
      .Stages(Rounds + 1)
  ) u_block (
      .clk_i,
      .rst_ni,
      .run_i    (run),
      .flush_i  (flush),
      .drained_i(take),
      .block_i  (initial_state),
      .block_o  (block),
      .counter_o(block_counter),
      .done_o   (block_done)
  );

  // The block does not wait, so each of its words needs an adder.
  chacha_final_add u_final_add (
      .state_i  (block),
      .initial_i(with_counter(initial_state, block_counter)),
      .sum_o    (keystream)
  );

  chacha_block_output u_output (
      .clk_i,
      .rst_ni,
      .encrypt_i  (encrypt),
      .text_i     (in_i),
      .ready_i    (block_done),
      .keystream_i(keystream),
      .take_o     (take),
      .out_o,
      .done_o
  );

endmodule

`default_nettype wire
