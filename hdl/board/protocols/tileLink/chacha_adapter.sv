`default_nettype none
`include "chacha_design.svh"

// Carries out the measurement top's commands on the authenticated cipher, as a TileLink-UL master.
//
// The message begins with its first word of text, not with its counter. So the trigger covers the
// one-time key and the first block, which the cipher would otherwise compute during the delay.
module chacha_adapter
  import chacha_measure_pkg::*;
(
    input  wire logic        clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  wire logic        clk_slow_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  wire logic        rst_ni,
    input  wire logic        valid_i,
    input  wire command_t    command_i,
    output logic             done_o,
    output logic      [31:0] result_o     // with the `done_o` of OpRead
);

  localparam logic [2:0] PutFullData = 3'd0;
  localparam logic [2:0] Get = 3'd4;
  localparam logic [11:0] KeyAddress = 12'h000;
  localparam logic [11:0] NonceAddress = 12'h020;
  localparam logic [11:0] EncryptAddress = 12'h030;
  localparam logic [11:0] TextAddress = 12'h03c;

  // Each state except Idle and Done is one bus access.
  typedef enum logic [2:0] {
    Idle,
    PutWord,
    Start,
    PutText,
    GetText,
    Done
  } state_e;

  state_e state_q;
  logic [31:0] counter_q, text_q, result_q, data, answer;
  logic [11:0] address;
  logic started_q, sent_q, a_valid, a_ready, d_valid;

  assign a_valid = state_q != Idle && state_q != Done && !sent_q;

  always_comb begin
    case (state_q)
      PutWord: begin
        address = command_i.operation == OpKey ? KeyAddress : NonceAddress;
        address = address + 12'({command_i.index, 2'b00});
        data = command_i.word;
      end
      Start:   {address, data} = {EncryptAddress, counter_q};
      default: {address, data} = {TextAddress, text_q};
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Idle;
      {started_q, sent_q} <= '0;
    end else if (valid_i) begin
      case (command_i.operation)
        OpKey, OpNonce: state_q <= PutWord;
        OpEncrypt: state_q <= started_q ? PutText : Start;
        default: state_q <= Done;
      endcase
      started_q <= command_i.operation == OpEncrypt || (started_q && command_i.operation != OpCounter);
    end else if (d_valid) begin
      state_q <= state_q == Start ? PutText : state_q == PutText ? GetText : Done;
      sent_q  <= 1'b0;
    end else begin
      if (a_valid && a_ready) sent_q <= 1'b1;
      if (done_o) state_q <= Idle;
    end
  end

  always_ff @(posedge clk_i) begin
    if (valid_i && command_i.operation == OpCounter) counter_q <= command_i.word;
    if (valid_i && command_i.operation == OpText) text_q <= command_i.word;
    if (d_valid) result_q <= answer;
  end

  assign done_o   = state_q == Done;
  assign result_o = result_q;

  /* verilator lint_off PINCONNECTEMPTY */
  // Kept whole, so that synthesis does not remove the logic that this adapter never uses.
  (* keep_hierarchy = "yes" *)
  `CHACHA_CIPHER u_cipher (
      .clk_i,
      .rst_ni,
      .a_valid_i  (a_valid),
      .a_ready_o  (a_ready),
      .a_opcode_i (state_q == GetText ? Get : PutFullData),
      .a_param_i  (3'd0),
      .a_size_i   (2'd2),
      .a_source_i (4'd0),
      .a_address_i(address),
      .a_mask_i   (4'b1111),
      .a_data_i   (data),
      .a_corrupt_i(1'b0),
      .d_valid_o  (d_valid),
      .d_ready_i  (1'b1),
      .d_opcode_o (),
      .d_param_o  (),
      .d_size_o   (),
      .d_source_o (),
      .d_sink_o   (),
      .d_denied_o (),
      .d_data_o   (answer),
      .d_corrupt_o()
  );
  /* verilator lint_on PINCONNECTEMPTY */

endmodule

`default_nettype wire
