`default_nettype none

// Cipher module of the unrolled designs (Dani, section 3.2.2).
//
// The block function runs on `clk_slow_i`, and takes 20 / Unroll + 1 of its cycles a block. Every
// rising edge of that clock must coincide with one of `clk_i`, which is at least twice as fast:
// the domains are timed together and have no synchronisers.
module chacha_unrolled
  import chacha_pkg::*;
#(
    parameter int Unroll = 2  // rounds a slow cycle: 2, 4, 5, 10 or 20
) (
    input  wire logic       clk_i,
    input  wire logic       clk_slow_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire word_t      in_i,
    output word_t           out_o,
    output logic            done_o
);

  state_t initial_state, block;
  logic encrypt, run, flush, rounds_done, block_done, block_used;

  // A pulse on the fast clock could fall between slow edges, so each domain keeps a toggle bit.
  // While the two differ, the block has been used and the block function should load again.
  logic spent_q;
  logic loaded_q;
  logic spent, start;

  assign spent = spent_q != loaded_q;
  assign start = spent && run;
  assign block_done = rounds_done && !spent;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) spent_q <= 1'b1;
    else if (flush || block_used) spent_q <= !loaded_q;
  end

  always_ff @(posedge clk_slow_i or negedge rst_ni) begin
    if (!rst_ni) loaded_q <= 1'b0;
    else if (start) loaded_q <= spent_q;
  end

  chacha_config u_config (
      .clk_i,
      .rst_ni,
      .control_i,
      .word_i      (in_i),
      .block_used_i(block_used),
      .initial_o   (initial_state),
      .encrypt_o   (encrypt),
      .run_o       (run),
      .flush_o     (flush)
  );

  chacha_block_unrolled #(
      .Unroll(Unroll)
  ) u_block (
      .clk_i  (clk_slow_i),
      .rst_ni,
      .start_i(start),
      .block_i(initial_state),
      .block_o(block),
      .done_o (rounds_done)
  );

  chacha_keystream u_keystream (
      .clk_i,
      .rst_ni,
      .flush_i     (flush),
      .encrypt_i   (encrypt),
      .text_i      (in_i),
      .block_i     (block),
      .block_done_i(block_done),
      .block_used_o(block_used),
      .out_o,
      .done_o
  );

endmodule

`default_nettype wire
