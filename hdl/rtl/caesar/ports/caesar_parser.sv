`default_nettype none

// Follows the instructions and segments on the public and the secret port, and takes their data a
// lane at a time. A lane is one or two bytes, which go from the pins to the encoder unregistered.
//
// A message is an instruction and then its nonce, associated data, text and, to decrypt, its tag.
// Anything else is refused, and the parser then reads nothing more until a reset.
module caesar_parser
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
(
    input  wire logic                   clk_i,
    input  wire logic                   rst_ni,
    input  wire logic                   enable_i,
    input  wire logic [           31:0] public_i,
    input  wire logic                   public_valid_i,
    output logic                        public_ready_o,
    input  wire logic [           31:0] secret_i,
    input  wire logic                   secret_valid_i,
    output logic                        secret_ready_o,
    // The lane, which is 0 after the end of a segment, and where it goes at this edge.
    output logic      [8*LaneBytes-1:0] lane_o,
    output logic                        to_key_o,
    output logic                        refresh_key_o,
    output logic                        to_nonce_o,
    output logic                        to_block_o,
    input  wire logic                   block_has_room_i,
    input  wire logic                   block_ends_i,       // with this lane
    output block_info_t                 info_o,             // if this lane begins a block
    output logic                        tag_valid_o,
    input  wire logic                   tag_ready_i,
    // The header of a segment of text, which the output repeats.
    output logic      [           15:0] segment_bytes_o,
    output logic                        segment_is_last_o,
    output logic                        segment_valid_o,
    input  wire logic                   segment_ready_i,
    output logic                        start_o,
    output logic                        decrypt_o,
    input  wire logic                   finished_i,
    output logic                        refused_o,
    output phase_e                      phase_o
);

  // Both have one bit for each value, so that a test of either takes no gate.
  typedef struct packed {
    logic instruction;
    logic key_instruction;
    logic header;
    logic segment;
    logic refresh;
    logic status;
    logic refused;
  } state_t;

  typedef struct packed {
    logic tag;
    logic text;
    logic aad;
    logic nonce;
    logic key;
  } field_t;

  state_t state_d, state_q;
  field_t field_d, field_q;
  logic [1:0] byte_in_word_q;
  logic decrypt_q, last_segment_q, field_begun_q;
  logic has_key_q, key_used_q, start_q;

  logic [31:0] word;
  header_t header;
  logic is_secret, has_word, takes_word;

  assign is_secret = field_q.key && !state_q.instruction;
  assign word = is_secret ? secret_i : public_i;
  assign has_word = is_secret ? secret_valid_i : public_valid_i;
  assign header = word;
  assign public_ready_o = takes_word && !is_secret;
  assign secret_ready_o = takes_word && is_secret;

  logic [3:0] text_code;
  logic has_blocks, is_message, header_fits;

  assign text_code = decrypt_q ? SegmentCiphertext : SegmentPlaintext;
  assign has_blocks = field_q.aad || field_q.text;
  assign is_message = header.code == Encrypt || header.code == Decrypt;

  always_comb begin : check_header
    header_fits = field_q.key && header.code == SegmentKey && header.bytes == 16'(KeyBytes);
    header_fits |= field_q.nonce && header.code == SegmentNonce && header.bytes == 16'(NonceBytes);
    header_fits |= field_q.aad && header.code == SegmentAad;
    header_fits |= field_q.text && header.code == text_code;
    header_fits |= field_q.tag && header.code == SegmentTag && header.bytes == 16'(TagBytes);
    // The block before an empty segment could not have been marked as the last.
    if (field_begun_q && header.bytes == '0) header_fits = 1'b0;
  end

  logic [15:0] bytes_left;
  logic is_padding, is_last_lane, is_odd_byte, is_misaligned;
  logic to_tag, steps, ends_word, ends_blocks, ends_field, takes_header;

  caesar_countdown u_countdown (
      .clk_i,
      .load_i       (state_q.instruction || (state_q.header && has_word)),
      .bytes_i      (state_q.instruction ? 16'(KeyBytes) : header.bytes),
      .step_i       (steps || refresh_key_o),
      .bytes_o      (bytes_left),
      .is_last_o    (is_last_lane),
      .is_empty_o   (is_padding),
      .is_odd_byte_o(is_odd_byte)
  );

  // Only a field's last segment may end inside a block.
  assign is_misaligned = has_blocks && !last_segment_q && (is_padding || is_odd_byte);
  assign to_key_o = state_q.segment && field_q.key && secret_valid_i;
  assign refresh_key_o = state_q.refresh;
  assign to_nonce_o = state_q.segment && field_q.nonce && public_valid_i;
  assign to_block_o = state_q.segment && has_blocks && block_has_room_i && !is_misaligned &&
      (public_valid_i || is_padding);
  assign tag_valid_o = state_q.segment && field_q.tag && public_valid_i;
  assign to_tag = tag_valid_o && tag_ready_i;
  assign steps = to_key_o || to_nonce_o || to_block_o || to_tag;

  assign ends_word = is_last_lane || byte_in_word_q == 2'(4 - LaneBytes);
  assign ends_blocks = to_block_o && is_last_lane && block_ends_i;
  assign ends_field = has_blocks ? ends_blocks && last_segment_q : steps && is_last_lane;
  assign takes_header = state_q.header && (!field_q.text || segment_ready_i);
  assign takes_word = (state_q.instruction && enable_i) || state_q.key_instruction ||
      takes_header || (steps && !is_padding && ends_word);

  for (genvar place = 0; place < LaneBytes; place++) begin : gen_lane
    logic [1:0] from_end;
    logic has_byte;
    assign from_end = 2'(3 - place) - byte_in_word_q;
    assign has_byte = state_q.segment && !is_padding && !(place == 1 && is_odd_byte);
    assign lane_o[8*(LaneBytes-1-place)+:8] = has_byte ? word[8*from_end+:8] : '0;
  end

  logic instructed, activates, begins, has_header, ends_message;

  assign instructed = state_q.instruction && enable_i && public_valid_i;
  assign activates = instructed && header.code == ActivateKey;
  assign begins = instructed && is_message && has_key_q;
  assign has_header = takes_header && has_word;
  assign ends_message = field_q.tag || (field_q.text && !decrypt_q);

  // Each state is entered in one of these ways, or kept until it is left.
  always_comb begin : controller
    state_d.instruction = (ends_field && field_q.key) || (state_q.status && finished_i) ||
        (state_q.instruction && !instructed);
    state_d.key_instruction = activates || (state_q.key_instruction && !secret_valid_i);
    state_d.refresh = (begins && key_used_q) || (state_q.refresh && !is_last_lane);
    state_d.header = (state_q.key_instruction && secret_valid_i && header.code == LoadKey) ||
        (begins && !key_used_q) || (state_q.refresh && is_last_lane) ||
        (to_nonce_o && is_last_lane) || (ends_blocks && !(last_segment_q && ends_message)) ||
        (state_q.header && !has_header);
    state_d.segment = (has_header && header_fits) ||
        (state_q.segment && !ends_field && !ends_blocks && !is_misaligned);
    state_d.status = (ends_field && ends_message) || (state_q.status && !finished_i);
    state_d.refused = (instructed && !activates && !begins) ||
        (state_q.key_instruction && secret_valid_i && header.code != LoadKey) ||
        (has_header && !header_fits) || (state_q.segment && is_misaligned) || state_q.refused;

    field_d = field_q;
    if (instructed) field_d = '{key: activates, nonce: !activates, default: 1'b0};
    else if (ends_field && !field_q.key) field_d = field_q << 1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q       <= '{instruction: 1'b1, default: 1'b0};
      field_q       <= '0;
      field_begun_q <= 1'b0;
      has_key_q     <= 1'b0;
      key_used_q    <= 1'b0;
      start_q       <= 1'b0;
    end else begin
      state_q <= state_d;
      field_q <= field_d;
      start_q <= to_nonce_o && is_last_lane;
      if (ends_blocks) field_begun_q <= !last_segment_q;
      if (to_key_o) {has_key_q, key_used_q} <= 2'b10;
      else if (start_q) key_used_q <= 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (instructed) decrypt_q <= header.code == Decrypt;
    if (state_q.header && has_word) last_segment_q <= header.end_of_type;
    if (state_q.header) byte_in_word_q <= '0;
    else if (steps) byte_in_word_q <= byte_in_word_q + 2'(LaneBytes);
  end

  logic is_last_block, unused_flags;

  assign is_last_block = BlockBytes == LaneBytes ? is_last_lane : bytes_left <= 16'(BlockBytes);
  assign info_o.text = field_q.text;
  assign info_o.last = last_segment_q && is_last_block;
  assign info_o.bytes = is_last_block ? 5'(bytes_left[$clog2(BlockBytes+1)-1:0]) : 5'(BlockBytes);

  assign segment_bytes_o = header.bytes;
  assign segment_is_last_o = header.end_of_type;
  assign segment_valid_o = state_q.header && field_q.text && public_valid_i && header_fits;
  assign start_o = start_q;
  assign decrypt_o = decrypt_q;
  assign refused_o = state_q.refused;
  // The order of the segments is fixed, so these say nothing new.
  assign unused_flags = ^{header.partial, header.end_of_input, header.last, header.reserved};

  always_comb begin : phase
    if (!enable_i) phase_o = PhaseSeed;
    else if (state_q.refused || (state_q.instruction && !field_q.key)) phase_o = PhaseIdle;
    else if (field_q.key || state_q.refresh) phase_o = PhaseKey;
    else phase_o = PhaseNonce;
  end

endmodule

`default_nettype wire
