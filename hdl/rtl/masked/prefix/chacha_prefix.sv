`default_nettype none

// Cipher module of the threshold implementation on parallel-prefix adders. Its ports, and all that is
// outside the block function, are those of `chacha_masked`. See docs/reference/prefix-design.md.
module chacha_prefix
  import chacha_pkg::*;
  import chacha_prefix_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire word_t      in_i,
    output word_t           out_o,
    output logic            done_o,
    output logic      [1:0] mask_status_o  // 0: unseeded, 1: masked, 2: masks off
);

  state_t initial_state;
  state_t [Shares-1:0] block;
  adder_masks_t [Units-1:0] adder_masks;
  quarter_t [Shares-2:0] row_masks;
  logic encrypt, run, flush, clear, block_done, first_word, last_word;
  logic masks_ready, block_masks_spent, text_masks_used;

  assign clear = flush || last_word;

  chacha_config u_config (
      .clk_i,
      .rst_ni,
      .control_i,
      .word_i      (in_i),
      .block_used_i(first_word),
      .initial_o   (initial_state),
      .encrypt_o   (encrypt),
      .run_o       (run),
      .flush_o     (flush)
  );

  // Words are two edges apart, so the masks of one are renewed in time for the next.
  chacha_prefix_masks u_masks (
      .clk_i,
      .rst_ni,
      .control_i,
      .word_i  (in_i),
      .run_i   (run),
      .clear_i (clear),
      .spent_i (block_masks_spent || text_masks_used),
      .masks_o (adder_masks),
      .ready_o (masks_ready),
      .status_o(mask_status_o)
  );

  // Encoding reuses the mask wires of the propagate gates. It must not use those of level 0, whose
  // gates would see an encoded addend arrive at the same edge at which its masks change.
  for (genvar mask = 0; mask < Shares - 1; mask++) begin : gen_mask
    for (genvar unit = 0; unit < Units; unit++) begin : gen_unit
      assign row_masks[mask][unit] = adder_masks[unit][mask][refreshed_before(1, 32)+:32];
    end
  end

  chacha_block_prefix u_block (
      .clk_i,
      .rst_ni,
      .start_i      (run && masks_ready),
      .clear_i      (clear),
      .block_i      (initial_state),
      .adder_masks_i(adder_masks),
      .row_masks_i  (row_masks),
      .masks_spent_o(block_masks_spent),
      .block_o      (block),
      .done_o       (block_done)
  );

  chacha_masked_encrypt #(
      .Scheme(chacha_masked_pkg::Threshold)
  ) u_encrypt (
      .clk_i,
      .rst_ni,
      .flush_i     (flush),
      .encrypt_i   (encrypt),
      .text_i      (in_i),
      .masks_i     ({row_masks[1][0], row_masks[0][0]}),
      .block_i     (block),
      .ready_i     (block_done && masks_ready),
      .masks_used_o(text_masks_used),
      .first_word_o(first_word),
      .last_word_o (last_word),
      .out_o,
      .done_o
  );

endmodule

`default_nettype wire
