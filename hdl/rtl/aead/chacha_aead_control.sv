`default_nettype none

// Controller of the authenticated cipher: which phase the message is in, and what moves on the
// next edge. Nothing here depends on data, so every message of one size takes the same cycles.
module chacha_aead_control
  import chacha_pkg::*;
  import chacha_aead_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire logic       key_done_i,
    input  wire logic       cipher_done_i,
    input  wire logic       aad_open_i,
    input  wire logic       text_open_i,
    input  wire logic       block_full_i,
    input  wire logic       block_empty_i,
    input  wire logic       poly_ready_i,
    input  wire logic       poly_done_i,
    output phase_e          phase_o,
    output accepts_t        accepts_o,
    output logic            write_o,        // a word of key or nonce, which abandons the message
    output logic            start_o,
    output logic            take_aad_o,
    output logic            ask_text_o,     // until the cipher has keystream for it
    output logic            store_aad_o,
    output logic            store_text_o,
    output logic            pad_o,
    output logic            lengths_o,      // Poly1305 takes the block of lengths
    output logic            finish_o,
    output logic            check_o,
    output logic            checked_o,
    output logic            done_o
);

  phase_e phase_d, phase_q;
  logic store_aad_q, checked_q, finished_q;
  logic write_key, write_nonce, aad, text, finish, end_aad, end_text;

  assign write_nonce = control_i >= ControlNonce && control_i < ControlKey;
  assign write_key = control_i >= ControlKey && control_i < ControlCounter;
  assign write_o = write_key || write_nonce;
  assign start_o = control_i == ControlCounter;

  assign accepts_o.finish = phase_q >= PhaseOneTimeKey && phase_q <= PhaseMessage;
  assign accepts_o.text = accepts_o.finish && text_open_i;
  assign accepts_o.aad = accepts_o.finish && phase_q != PhaseMessage && aad_open_i;

  // A command waits while the previous word is being stored.
  assign aad = control_i == ControlAad && accepts_o.aad && !done_o;
  assign text = control_i == ControlEncrypt && accepts_o.text && !done_o;
  assign finish = control_i == ControlFinish && !done_o;

  assign take_aad_o = phase_q == PhaseAad && aad && !block_full_i;
  assign ask_text_o = phase_q == PhaseMessage && text && !block_full_i;
  assign store_aad_o = store_aad_q;
  assign store_text_o = phase_q == PhaseMessage && cipher_done_i;

  assign end_aad = phase_q == PhaseAad && (text || finish);
  assign end_text = phase_q == PhaseMessage && finish;
  assign pad_o = end_aad || end_text;
  assign lengths_o = end_text && block_empty_i && poly_ready_i;
  assign finish_o = phase_q == PhaseLengths && poly_ready_i;
  assign check_o = phase_q == PhaseTag && poly_done_i && !checked_q;

  always_comb begin : next_phase
    phase_d = phase_q;
    if (write_key) phase_d = PhaseKey;
    else if (write_nonce) phase_d = PhaseNonce;
    else if (start_o) phase_d = PhaseOneTimeKey;
    else if (phase_q == PhaseOneTimeKey && key_done_i) phase_d = PhaseAad;
    else if (end_aad) phase_d = PhaseMessage;
    else if (lengths_o) phase_d = PhaseLengths;
    else if (finish_o) phase_d = PhaseTag;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q <= PhaseIdle;
      {store_aad_q, checked_q, finished_q} <= '0;
    end else begin
      phase_q <= phase_d;
      store_aad_q <= take_aad_o;
      checked_q <= phase_d == PhaseTag && (checked_q || check_o);
      finished_q <= phase_d == PhaseTag && check_o;
    end
  end

  assign phase_o = phase_q;
  assign checked_o = checked_q;
  assign done_o = store_aad_q || store_text_o || finished_q;

endmodule

`default_nettype wire
