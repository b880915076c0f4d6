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

  // One bit for each state, so that a test of it takes no gate.
  typedef struct packed {
    logic idle;
    logic header;
    logic segment;
    logic check;
    logic status;
  } state_t;

  state_t state_d, state_q;
  logic last_segment_q, is_tag_q;
  logic [Shares-1:0][WordLanes-1:0][LaneBits-1:0] word_q;
  logic [3:0] lane_in_block_q;
  logic [1:0] lane_in_word_q;
  logic word_full_q;

  logic [Shares-1:0][Lanes-1:0][LaneBits-1:0] block;
  logic [Shares-1:0][LaneBits-1:0] lane;
  logic [15:0] bytes_left;
  logic has_block, is_last_lane, is_empty, is_odd_byte;
  logic sends, checks, steps, ends_block, ends_word;
  logic sends_header, ends_segment, ends_text, checked, authentic, has_status;

  caesar_queue #(
      .Width (Shares * 8 * BlockBytes),
      .Places(Lanes == 1 ? 2 : 1)
  ) u_queue (
      .clk_i,
      .rst_ni,
      .data_i (block_i),
      .valid_i(block_valid_i),
      .ready_o(block_ready_o),
      .data_o (block),
      .valid_o(has_block),
      .ready_i(steps && ends_block)
  );

  caesar_countdown u_countdown (
      .clk_i,
      .load_i       ((state_q.idle && segment_valid_i) || ends_text),
      .bytes_i      (state_q.idle ? segment_bytes_i : 16'(TagBytes)),
      .step_i       (steps),
      .bytes_o      (bytes_left),
      .is_last_o    (is_last_lane),
      .is_empty_o   (is_empty),
      .is_odd_byte_o(is_odd_byte)
  );

  assign sends = state_q.segment && has_block && !refused_i && (!word_full_q || word_ready_i);
  assign tag_ready_o = state_q.check && has_block;
  assign checks = tag_ready_o && tag_valid_i;
  assign steps = sends || checks;
  assign ends_block = is_last_lane || Lanes == 1 || lane_in_block_q == 4'(Lanes - 1);
  assign ends_word = is_last_lane || lane_in_word_q == 2'(WordLanes - 1);
  assign sends_header = state_q.header && !word_full_q && word_ready_i;
  assign ends_segment = (sends_header && is_empty) || (sends && is_last_lane);
  assign ends_text = ends_segment && last_segment_q && !is_tag_q;
  assign has_status = state_q.status && (checked || !decrypt_i);
  assign segment_ready_o = state_q.idle;
  assign finished_o = has_status && !word_full_q && word_ready_i;
  assign has_tag_o = is_tag_q && has_block;

  // What follows the text in a lane is keystream, and must not come out.
  always_comb begin : choose_lane
    lane = '0;
    for (int share = 0; share < Shares; share++) begin
      for (int place = 0; place < Lanes; place++) begin
        if (Lanes == 1 || lane_in_block_q == 4'(place)) lane[share] = block[share][Lanes-1-place];
      end
      if (is_odd_byte) lane[share][7:0] = '0;
    end
  end

  // Each state is entered in one of these ways, or kept until it is left.
  always_comb begin : controller
    state_d.idle = finished_o || (ends_segment && !last_segment_q) ||
        (state_q.idle && !segment_valid_i);
    state_d.header = (state_q.idle && segment_valid_i) || (ends_text && !decrypt_i) ||
        (state_q.header && !sends_header);
    state_d.segment = (sends_header || state_q.segment) && !ends_segment;
    state_d.check = (ends_text && decrypt_i) || (state_q.check && !(checks && is_last_lane));
    state_d.status = (is_tag_q && steps && is_last_lane) || (state_q.status && !finished_o);
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q         <= '{idle: 1'b1, default: 1'b0};
      last_segment_q  <= 1'b0;
      is_tag_q        <= 1'b0;
      lane_in_block_q <= '0;
      lane_in_word_q  <= '0;
      word_full_q     <= 1'b0;
    end else begin
      state_q <= state_d;
      if (state_q.idle && segment_valid_i) last_segment_q <= segment_is_last_i;
      is_tag_q <= ends_text || (is_tag_q && !finished_o);
      if (steps) lane_in_block_q <= ends_block ? '0 : lane_in_block_q + 4'd1;
      if (sends) lane_in_word_q <= ends_word ? '0 : lane_in_word_q + 2'd1;
      word_full_q <= (sends && ends_word) || (word_full_q && !word_ready_i);
    end
  end

  always_ff @(posedge clk_i) begin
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
      .clear_i   (state_q.idle),
      .compare_i (checks),
      .conclude_i(state_q.status && decrypt_i),
      .computed_i(lane),
      .given_i   (tag_i),
      .masks_i,
      .masks_used_o,
      .done_o    (checked),
      .equal_o   (authentic)
  );

  logic [31:0] data;
  header_t header;
  logic succeeded;

  chacha_decoder #(
      .Shares(Shares),
      .Width (32)
  ) u_decoder (
      .shares_i(word_q),
      .value_o (data)
  );

  always_comb begin : make_header
    header = '{end_of_type: last_segment_q, bytes: bytes_left, default: '0};
    header.code = is_tag_q ? SegmentTag : decrypt_i ? SegmentPlaintext : SegmentCiphertext;
    header.last = last_segment_q && (is_tag_q || decrypt_i);
  end

  // Input that was refused is answered with a failure for as long as the host reads.
  assign word_valid_o = word_full_q || state_q.header || has_status || refused_i;
  assign word_last_o = !word_full_q && !state_q.header && (has_status || refused_i);
  assign succeeded = has_status && (authentic || !decrypt_i);

  always_comb begin : choose_word
    if (word_full_q) word_o = data;
    else if (state_q.header) word_o = header;
    else if (word_last_o) word_o = {succeeded ? Success : Failure, 28'd0};
    else word_o = '0;
  end

endmodule

`default_nettype wire
