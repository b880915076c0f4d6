`default_nettype none

// Turns the core's blocks into the output port's words: each segment of text behind its header, an
// encryption's tag behind its own, and a word of status. Shares are recombined only after the last
// register. A decryption's tag is compared in shares, and never comes out.
module caesar_postprocessor
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
#(
    parameter  int Shares   = 1,
    localparam int LaneBits = 8 * LaneBytes
) (
    input  wire logic                                clk_i,
    input  wire logic                                rst_ni,
    input  wire logic                                decrypt_i,
    input  wire logic                                refused_i,
    input  wire logic [        15:0]                 segment_bytes_i,
    input  wire logic                                segment_is_last_i,
    input  wire logic                                segment_valid_i,
    output logic                                     segment_ready_o,
    input  wire logic [Shares-1:0][8*BlockBytes-1:0] block_i,
    input  wire logic                                block_valid_i,
    output logic                                     block_ready_o,
    input  wire logic [LaneBits-1:0]                 tag_i,
    input  wire logic                                tag_valid_i,
    output logic                                     tag_ready_o,
    input  wire logic [LaneBits-1:0]                 masks_i,
    output logic                                     masks_used_o,
    output logic      [        31:0]                 word_o,
    output logic                                     word_valid_o,
    output logic                                     word_last_o,
    input  wire logic                                word_ready_i,
    output logic                                     has_tag_o,
    output logic                                     finished_o
);

  localparam int Lanes = BlockBytes / LaneBytes;
  localparam int WordLanes = 4 / LaneBytes;

  typedef enum logic [2:0] {
    AwaitSegment,
    SendHeader,
    SendSegment,
    CheckTag,
    SendStatus
  } state_e;

  state_e state_q;
  logic [15:0] bytes_left_q;
  logic last_segment_q, is_tag_q;
  logic [Shares-1:0][Lanes-1:0][LaneBits-1:0] block_q;
  logic [Shares-1:0][WordLanes-1:0][LaneBits-1:0] word_q;
  logic [3:0] lane_in_block_q;
  logic [1:0] lane_in_word_q;
  logic block_full_q, word_full_q;

  logic [Shares-1:0][LaneBits-1:0] lane;
  logic sends, checks, steps, is_last_lane, ends_block, ends_word, ends_segment;
  logic checked, authentic, control_word_taken;

  assign is_last_lane = bytes_left_q <= 16'(LaneBytes);
  assign sends = state_q == SendSegment && block_full_q && !refused_i && (!word_full_q || word_ready_i);
  assign tag_ready_o = state_q == CheckTag && block_full_q;
  assign checks = tag_ready_o && tag_valid_i;
  assign steps = sends || checks;
  assign ends_block = is_last_lane || Lanes == 1 || lane_in_block_q == 4'(Lanes - 1);
  assign ends_word = is_last_lane || lane_in_word_q == 2'(WordLanes - 1);
  assign control_word_taken = word_valid_o && word_ready_i && !word_full_q;
  assign ends_segment = state_q == SendHeader ? control_word_taken && bytes_left_q == '0 : steps && is_last_lane;
  assign block_ready_o = !block_full_q || (steps && ends_block);
  assign segment_ready_o = state_q == AwaitSegment;
  assign finished_o = state_q == SendStatus && control_word_taken;
  assign has_tag_o = is_tag_q && block_full_q;

  // What follows the text in a lane is keystream, and must not come out.
  always_comb begin : choose_lane
    lane = '0;
    for (int share = 0; share < Shares; share++) begin
      for (int place = 0; place < Lanes; place++) begin
        if (Lanes == 1 || lane_in_block_q == 4'(place)) lane[share] = block_q[share][Lanes-1-place];
      end
      if (LaneBytes > 1 && bytes_left_q == 16'd1) lane[share][7:0] = '0;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q         <= AwaitSegment;
      bytes_left_q    <= '0;
      last_segment_q  <= 1'b0;
      is_tag_q        <= 1'b0;
      lane_in_block_q <= '0;
      lane_in_word_q  <= '0;
      block_full_q    <= 1'b0;
      word_full_q     <= 1'b0;
    end else begin
      if (block_ready_o) block_full_q <= block_valid_i;
      word_full_q <= (sends && ends_word) || (word_full_q && !word_ready_i);
      if (sends) lane_in_word_q <= ends_word ? '0 : lane_in_word_q + 2'd1;
      if (steps) begin
        lane_in_block_q <= ends_block ? '0 : lane_in_block_q + 4'd1;
        bytes_left_q <= bytes_left_q - 16'(LaneBytes);
      end

      if (segment_ready_o && segment_valid_i) begin
        state_q <= SendHeader;
        {last_segment_q, bytes_left_q} <= {segment_is_last_i, segment_bytes_i};
      end else if (ends_segment) begin
        if (is_tag_q) state_q <= SendStatus;
        else if (!last_segment_q || refused_i) state_q <= AwaitSegment;
        else begin
          state_q <= decrypt_i ? CheckTag : SendHeader;
          {is_tag_q, bytes_left_q} <= {1'b1, 16'(TagBytes)};
        end
      end else if (control_word_taken) begin
        if (state_q == SendHeader) state_q <= SendSegment;
        if (state_q == SendStatus) {state_q, is_tag_q} <= {AwaitSegment, 1'b0};
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (block_ready_o && block_valid_i) block_q <= block_i;
    for (int share = 0; share < Shares; share++) begin
      for (int place = 0; place < WordLanes; place++) begin
        if (sends && lane_in_word_q == 2'(place)) word_q[share][WordLanes-1-place] <= lane[share];
        else if (sends && lane_in_word_q == '0) word_q[share][WordLanes-1-place] <= '0;
      end
    end
  end

  caesar_tag_check #(
      .Shares(Shares),
      .Width (LaneBits)
  ) u_check (
      .clk_i,
      .clear_i   (state_q == AwaitSegment),
      .compare_i (checks),
      .conclude_i(state_q == SendStatus && decrypt_i),
      .computed_i(lane),
      .given_i   (tag_i),
      .masks_i,
      .masks_used_o,
      .done_o    (checked),
      .equal_o   (authentic)
  );

  logic [31:0] data;
  header_t header;
  logic has_status;

  chacha_decoder #(
      .Shares(Shares),
      .Width (32)
  ) u_decoder (
      .shares_i(word_q),
      .value_o (data)
  );

  always_comb begin : make_header
    header = '{end_of_type: last_segment_q, bytes: bytes_left_q, default: '0};
    header.code = is_tag_q ? SegmentTag : decrypt_i ? SegmentPlaintext : SegmentCiphertext;
    header.last = last_segment_q && (is_tag_q || decrypt_i);
  end

  // Input that was refused is answered with a failure for as long as the host reads.
  assign has_status = state_q == SendStatus && (checked || !decrypt_i);
  assign word_valid_o = word_full_q || state_q == SendHeader || has_status || refused_i;
  assign word_last_o = !word_full_q && state_q != SendHeader && (has_status || refused_i);

  always_comb begin : choose_word
    if (word_full_q) word_o = data;
    else if (state_q == SendHeader) word_o = header;
    else if (word_last_o) word_o = {has_status && (authentic || !decrypt_i) ? Success : Failure, 28'd0};
    else word_o = '0;
  end

endmodule

`default_nettype wire
