`default_nettype none

// Cipher module of the masked designs (Dani, section 3.3). See docs/reference/masked-designs.md.
//
// Key, nonce and counter are held unmasked, and encoded afresh for each block. The block stays in
// the state register while its words come out, and only ciphertext is decoded. After a reset,
// nothing is encrypted until the host writes a seed or switches masks off.
module chacha_masked
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter int Shares      = 3,     // 3: threshold implementation; 2: low-cost gates
    parameter int Units       = 4,     // quarter-round units: 1 or 4
    parameter bit ZeroCarry   = 1'b0,  // leaks: every carry-in is shared as zeros
    parameter bit FreeRunning = 1'b0,  // leaks: every carry register is written at every edge
    parameter bit Repaired    = 1'b0   // low-cost only: share-wise XOR, gates evaluated once
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire word_t      in_i,
    output word_t           out_o,
    output logic            done_o,
    output logic      [1:0] mask_status_o  // 0: unseeded, 1: masked, 2: masks off
);

  if (Shares != 2 && Shares != 3) begin : gen_bad_shares
    $error("Shares must be 2 or 3");
  end
  if (Repaired && (Shares != 2 || FreeRunning)) begin : gen_bad_repair
    $error("Repaired needs two shares, and carries that are not free-running");
  end

  localparam scheme_e Scheme = Shares == 3 ? Threshold : Repaired ? Hardened : LowCost;
  localparam int Masks = shares_of(Scheme) - 1;

  state_t initial_state;
  state_t [Masks:0] block;
  state_t [Masks-1:0] state_masks;
  word_t [Masks-1:0] word_masks;
  logic encrypt, run, flush, clear, block_done, first_word, last_word;
  logic masks_ready, state_masks_used, carry_masks_used, text_masks_used;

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

  chacha_masks #(
      .Shares(Masks + 1)
  ) u_masks (
      .clk_i,
      .rst_ni,
      .control_i,
      .word_i       (in_i),
      .run_i        (run),
      .clear_i      (clear),
      .state_used_i (state_masks_used),
      .word_used_i  (carry_masks_used || text_masks_used),
      .state_masks_o(state_masks),
      .word_masks_o (word_masks),
      .ready_o      (masks_ready),
      .status_o     (mask_status_o)
  );

  chacha_block_masked #(
      .Scheme     (Scheme),
      .Units      (Units),
      .ZeroCarry  (ZeroCarry),
      .FreeRunning(FreeRunning)
  ) u_block (
      .clk_i,
      .rst_ni,
      .start_i           (run && masks_ready),
      .clear_i           (clear),
      .block_i           (initial_state),
      .state_masks_i     (state_masks),
      .word_masks_i      (word_masks),
      .state_masks_used_o(state_masks_used),
      .word_masks_used_o (carry_masks_used),
      .block_o           (block),
      .done_o            (block_done)
  );

  chacha_masked_encrypt #(
      .Scheme(Scheme)
  ) u_encrypt (
      .clk_i,
      .rst_ni,
      .flush_i     (flush),
      .encrypt_i   (encrypt),
      .text_i      (in_i),
      .masks_i     (word_masks),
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
