`default_nettype none

// The order of Ascon's operations. A block takes 8 cycles for its bytes and 42 for its six rounds.
module ascon_control
  import caesar_pkg::*;
  import ascon_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic        start_i,
    input  wire block_info_t in_info_i,
    input  wire logic        in_valid_i,
    output logic             in_ready_o,
    output logic             out_valid_o,
    input  wire logic        out_ready_i,
    output operation_e       operation_o,
    output logic      [ 3:0] round_o,
    output logic      [ 2:0] step_o,
    output logic      [ 3:0] byte_o,       // of the block, or of the tag
    output logic             has_input_o,  // the byte absorbed is input, and not padding
    output logic             first_pad_o   // it is the padding's first, 0x80
);

  typedef enum logic [1:0] {
    Initialising,
    InAad,
    InText,
    Finalising
  } part_e;

  // How far the associated data or the text has got.
  typedef enum logic [1:0] {
    Open,
    Ended,
    Padded
  } tail_e;

  operation_e state_d, state_q;
  part_e part_q;
  tail_e tail_d, tail_q;
  logic [3:0] round_q, byte_q;
  logic [2:0] step_q;
  logic wants_input, is_empty, gives_text, absorbs, ends_round, gives_tag;

  assign wants_input = state_q == Absorb && tail_q == Open;
  assign is_empty = in_info_i.bytes == '0;
  assign gives_text = in_info_i.text && !is_empty;
  assign in_ready_o = wants_input && (out_ready_i || !gives_text);
  assign out_valid_o = state_q == GiveTag || (wants_input && in_valid_i && gives_text);
  assign absorbs = wants_input ? in_valid_i && in_ready_o && !is_empty : state_q == Absorb;
  assign ends_round = state_q == Round && step_q == 3'd6;
  assign gives_tag = state_q == GiveTag && out_ready_i;

  always_comb begin : controller
    state_d = state_q;
    tail_d  = tail_q;
    unique case (state_q)
      Hold: if (start_i) state_d = Round;
      Round:
      if (ends_round && round_q == 4'd11) begin
        if (part_q == Initialising || part_q == Finalising) state_d = AddKeyToEnd;
        else state_d = tail_q == Padded ? Separate : Absorb;
      end
      AddKeyToEnd: begin
        state_d = part_q == Finalising ? GiveTag : Absorb;
        tail_d  = Open;
      end
      Absorb: begin
        if (!wants_input) tail_d = Padded;
        else if (in_valid_i && in_ready_o && in_info_i.last) tail_d = Ended;
        // Empty associated data is not padded, but empty text is.
        if (wants_input && in_valid_i && is_empty && !in_info_i.text) state_d = Separate;
        if (absorbs && byte_q == 4'd7)
          state_d = part_q == InText && tail_d == Padded ? AddKeyAfterRate : Round;
      end
      Separate: {state_d, tail_d} = {Absorb, Open};
      AddKeyAfterRate: state_d = Round;
      GiveTag: if (gives_tag && byte_q == 4'd15) state_d = Hold;
      default: ;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Hold;
      part_q  <= Initialising;
      tail_q  <= Open;
      round_q <= '0;
      step_q  <= '0;
      byte_q  <= '0;
    end else begin
      state_q <= state_d;
      tail_q  <= tail_d;
      if (state_q == Round) step_q <= ends_round ? '0 : step_q + 3'd1;
      if (absorbs || gives_tag) byte_q <= state_d == state_q ? byte_q + 4'd1 : '0;

      if (state_q == Hold || state_q == AddKeyAfterRate) round_q <= '0;
      else if (ends_round) round_q <= round_q == 4'd11 ? 4'd6 : round_q + 4'd1;

      if (state_q == Hold) part_q <= Initialising;
      else if (state_q == AddKeyToEnd && part_q == Initialising) part_q <= InAad;
      else if (state_q == Separate) part_q <= InText;
      else if (state_q == AddKeyAfterRate) part_q <= Finalising;
    end
  end

  always_comb begin : operation
    if (state_q == Hold && start_i) operation_o = Load;
    else if (state_q == Absorb && !absorbs) operation_o = Hold;
    else if (state_q == GiveTag && !gives_tag) operation_o = Hold;
    else operation_o = state_q;
  end

  assign round_o = round_q;
  assign step_o = step_q;
  assign byte_o = byte_q;
  assign has_input_o = wants_input;
  assign first_pad_o = tail_q == Ended;

endmodule

`default_nettype wire
