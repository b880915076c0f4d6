`default_nettype none

// Cipher module of the combinatorial and sequential designs (Dani, sections 3.1 and 3.2.1).
//
// A block takes 80 / Units quarter-round steps, and three cycles to load, add and hand over.
// A step takes one cycle, or 256 / AdderWidth + 5 in a sequential design.
module chacha_iterative
  import chacha_pkg::*;
#(
    parameter int Units      = 4,  // quarter-round units: 1, 2 or 4
    parameter bit Sequential = 1'b0,
    parameter int AdderWidth = 32  // 8, 16 or 32; only sequential units can be narrow
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire word_t      in_i,
    output word_t           out_o,
    output logic            done_o
);

  state_t initial_state, block;
  logic encrypt, run, flush, block_done, block_used;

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

  chacha_block_iterative #(
      .Units     (Units),
      .Sequential(Sequential),
      .AdderWidth(AdderWidth)
  ) u_block (
      .clk_i,
      .rst_ni,
      .start_i(run),
      .clear_i(flush || block_used),
      .block_i(initial_state),
      .block_o(block),
      .done_o (block_done)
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
