`default_nettype none

// The order of Ketje's rounds: twelve to start, one for each block, but six for the last of the
// text, and one after each block of the tag. A block is added in the cycle of its first round.
module ketje_control
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
  import ketje_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic        start_i,
    input  wire block_info_t in_info_i,
    input  wire logic        in_valid_i,
    output logic             in_ready_o,
    output logic             out_valid_o,
    input  wire logic        out_ready_i,
    input  wire logic        round_ready_i,
    output logic             round_o,
    output logic      [ 3:0] number_o,       // of the round
    output logic      [ 1:0] has_byte_o,     // which bytes of the block are input
    output lane_t     [ 2:0] padding_o       // with the frame bits, for Ketje's first three bytes
);

  localparam logic [3:0] LastRound = 4'd11;
  localparam logic [3:0] FirstOfStride = 4'd6;
  localparam logic [3:0] LastOfTag = 4'(TagBytes / BlockBytes - 1);

  typedef enum logic [2:0] {
    Idle,
    Start,
    Absorb,
    Stride,
    GiveTag
  } state_e;

  state_e state_q;
  logic [3:0] count_q;  // rounds, or blocks of the tag
  logic absorbs, permutes, gives_text, ends_text;
  logic [1:0] bytes;
  lane_t frame;

  assign absorbs = state_q == Absorb;
  assign permutes = state_q == Start || state_q == Stride;
  assign gives_text = in_info_i.text && in_info_i.bytes != '0;
  assign ends_text = in_info_i.text && in_info_i.last;
  assign in_ready_o = round_ready_i && absorbs && (out_ready_i || !gives_text);
  assign out_valid_o =
      round_ready_i && (state_q == GiveTag || (absorbs && in_valid_i && gives_text));
  assign round_o =
      absorbs ? in_valid_i && in_ready_o : permutes ? round_ready_i : out_valid_o && out_ready_i;
  assign number_o = permutes ? count_q : absorbs && ends_text ? FirstOfStride : LastRound;

  always_comb begin : padding
    if (!absorbs) frame = MoreTag;
    else if (in_info_i.text) frame = in_info_i.last ? LastText : MoreText;
    else frame = in_info_i.last ? LastAad : MoreAad;
    bytes = absorbs ? in_info_i.bytes[1:0] : '0;
    has_byte_o = {bytes > 2'd1, bytes > 2'd0};
    padding_o = permutes ? '0 : {PaddingEnd, 16'd0} | 24'(frame) << 8 * bytes;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= Idle;
      count_q <= '0;
    end else if (start_i) begin
      {state_q, count_q} <= {Start, 4'd0};
    end else if (round_o) begin
      count_q <= count_q + 4'd1;
      unique case (state_q)
        Start:   if (count_q == LastRound) state_q <= Absorb;
        Absorb: begin
          count_q <= FirstOfStride + 4'd1;
          if (ends_text) state_q <= Stride;
        end
        Stride:  if (count_q == LastRound) {state_q, count_q} <= {GiveTag, 4'd0};
        default: if (count_q == LastOfTag) state_q <= Idle;
      endcase
    end
  end

endmodule

`default_nettype wire
