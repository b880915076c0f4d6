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

  typedef enum logic [2:0] {
    AwaitInstruction,
    AwaitKeyInstruction,
    AwaitHeader,
    ReadSegment,
    RefreshKey,
    AwaitStatus,
    Refused
  } state_e;

  typedef enum logic [2:0] {
    FieldKey,
    FieldNonce,
    FieldAad,
    FieldText,
    FieldTag
  } field_e;

  state_e state_d, state_q;
  field_e field_d, field_q;
  logic [15:0] bytes_left_q;
  logic [ 1:0] byte_in_word_q;
  logic decrypt_q, last_segment_q, field_begun_q;
  logic has_key_q, key_used_q, start_q;

  logic [31:0] word;
  header_t header;
  logic is_secret, has_word, takes_word;

  assign is_secret = field_q == FieldKey && state_q != AwaitInstruction;
  assign word = is_secret ? secret_i : public_i;
  assign has_word = is_secret ? secret_valid_i : public_valid_i;
  assign header = word;
  assign public_ready_o = takes_word && !is_secret;
  assign secret_ready_o = takes_word && is_secret;

  logic has_blocks, header_fits;

  assign has_blocks = field_q == FieldAad || field_q == FieldText;

  always_comb begin : check_header
    unique case (field_q)
      FieldKey: header_fits = header.code == SegmentKey && header.bytes == 16'(KeyBytes);
      FieldNonce: header_fits = header.code == SegmentNonce && header.bytes == 16'(NonceBytes);
      FieldAad: header_fits = header.code == SegmentAad;
      FieldText: header_fits = header.code == (decrypt_q ? SegmentCiphertext : SegmentPlaintext);
      default: header_fits = header.code == SegmentTag && header.bytes == 16'(TagBytes);
    endcase
    // The block before an empty segment could not have been marked as the last.
    if (field_begun_q && header.bytes == '0) header_fits = 1'b0;
  end

  logic is_padding, is_last_lane, ends_word, is_misaligned, has_room, steps, ends_segment;

  assign is_padding = bytes_left_q == '0;
  assign is_last_lane = bytes_left_q <= 16'(LaneBytes);
  assign ends_word = is_last_lane || byte_in_word_q == 2'(4 - LaneBytes);
  // Only a field's last segment may end inside a block.
  assign is_misaligned = has_blocks && !last_segment_q && bytes_left_q < 16'(LaneBytes);
  assign has_room = has_blocks ? block_has_room_i && !is_misaligned : field_q != FieldTag || tag_ready_i;
  assign steps = state_q == ReadSegment && has_room && (has_word || is_padding);
  assign ends_segment = steps && is_last_lane && (block_ends_i || !has_blocks);

  for (genvar place = 0; place < LaneBytes; place++) begin : gen_lane
    logic [1:0] from_end;
    assign from_end = 2'(3 - place) - byte_in_word_q;
    assign lane_o[8*(LaneBytes-1-place)+:8] =
        state_q == ReadSegment && bytes_left_q > 16'(place) ? word[8*from_end+:8] : '0;
  end

  always_comb begin : controller
    state_d = state_q;
    field_d = field_q;
    takes_word = 1'b0;
    unique case (state_q)
      AwaitInstruction: begin
        takes_word = enable_i;
        if (enable_i && has_word) begin
          field_d = header.code == ActivateKey ? FieldKey : FieldNonce;
          if (header.code == ActivateKey) state_d = AwaitKeyInstruction;
          else if (!has_key_q || (header.code != Encrypt && header.code != Decrypt))
            state_d = Refused;
          else state_d = key_used_q ? RefreshKey : AwaitHeader;
        end
      end
      AwaitKeyInstruction: begin
        takes_word = 1'b1;
        if (has_word) state_d = header.code == LoadKey ? AwaitHeader : Refused;
      end
      AwaitHeader: begin
        takes_word = field_q != FieldText || segment_ready_i;
        if (takes_word && has_word) state_d = header_fits ? ReadSegment : Refused;
      end
      ReadSegment: begin
        takes_word = has_room && !is_padding && ends_word;
        if (is_misaligned) state_d = Refused;
        if (ends_segment) begin
          state_d = AwaitHeader;
          if (last_segment_q || !has_blocks) begin
            if (field_q == FieldKey) state_d = AwaitInstruction;
            else if (field_q == (decrypt_q ? FieldTag : FieldText)) state_d = AwaitStatus;
            else field_d = field_e'(field_q + 3'd1);
          end
        end
      end
      RefreshKey: if (is_last_lane) state_d = AwaitHeader;
      AwaitStatus: if (finished_i) state_d = AwaitInstruction;
      default: ;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q       <= AwaitInstruction;
      field_q       <= FieldKey;
      field_begun_q <= 1'b0;
      has_key_q     <= 1'b0;
      key_used_q    <= 1'b0;
      start_q       <= 1'b0;
    end else begin
      state_q <= state_d;
      field_q <= field_d;
      start_q <= ends_segment && field_q == FieldNonce;
      if (ends_segment) field_begun_q <= has_blocks && !last_segment_q;
      if (to_key_o) {has_key_q, key_used_q} <= 2'b10;
      else if (start_q) key_used_q <= 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (state_q == AwaitInstruction) begin
      if (has_word) decrypt_q <= header.code == Decrypt;
      bytes_left_q <= 16'(KeyBytes);
    end else if (state_q == AwaitHeader) begin
      if (has_word) {last_segment_q, bytes_left_q} <= {header.end_of_type, header.bytes};
      byte_in_word_q <= '0;
    end else if (steps || refresh_key_o) begin
      bytes_left_q   <= is_last_lane ? '0 : bytes_left_q - 16'(LaneBytes);
      byte_in_word_q <= byte_in_word_q + 2'(LaneBytes);
    end
  end

  logic is_last_block, unused_flags;

  assign is_last_block = bytes_left_q <= 16'(BlockBytes);
  assign info_o.text = field_q == FieldText;
  assign info_o.last = last_segment_q && is_last_block;
  assign info_o.bytes = is_last_block ? bytes_left_q[4:0] : 5'(BlockBytes);

  assign to_key_o = steps && field_q == FieldKey;
  assign refresh_key_o = state_q == RefreshKey;
  assign to_nonce_o = steps && field_q == FieldNonce;
  assign to_block_o = steps && has_blocks;
  assign tag_valid_o = state_q == ReadSegment && field_q == FieldTag && has_word;
  assign segment_bytes_o = header.bytes;
  assign segment_is_last_o = header.end_of_type;
  assign segment_valid_o = state_q == AwaitHeader && field_q == FieldText && has_word && header_fits;
  assign start_o = start_q;
  assign decrypt_o = decrypt_q;
  assign refused_o = state_q == Refused;
  // The order of the segments is fixed, so these say nothing new.
  assign unused_flags = ^{header.partial, header.end_of_input, header.last, header.reserved};

  always_comb begin : phase
    if (!enable_i) phase_o = PhaseSeed;
    else if (state_q == AwaitInstruction && field_q != FieldKey) phase_o = PhaseIdle;
    else if (state_q == Refused || (state_q == AwaitInstruction && !has_key_q)) phase_o = PhaseIdle;
    else if (field_q == FieldKey || refresh_key_o) phase_o = PhaseKey;
    else phase_o = PhaseNonce;
  end

endmodule

`default_nettype wire
