`default_nettype none

// An authenticated cipher behind the ports of the CAESAR hardware API, as in Figure 14 of Diehl et
// al. Each cipher supplies its own `caesar_cipher_pkg` and `caesar_core`; the rest is shared.
//
// A word passes at an edge before which its port is both valid and ready. With more than one share,
// no register holds an unmasked key, nonce, text or tag, and nothing is read before a seed.
module caesar_aead
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
#(
    parameter int Shares  = 1,
    parameter int Variant = Standard
) (
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    // Public data: instructions, the nonce, associated data, text, and the tag to check.
    input  wire logic [31:0] pdi_data_i,
    input  wire logic        pdi_valid_i,
    output logic             pdi_ready_o,
    // Secret data: the key.
    input  wire logic [31:0] sdi_data_i,
    input  wire logic        sdi_valid_i,
    output logic             sdi_ready_o,
    // Random data: the seed of the masks.
    input  wire logic [31:0] rdi_data_i,
    input  wire logic        rdi_valid_i,
    output logic             rdi_ready_o,
    // Data out: text, the tag, and a last word of status.
    output logic      [31:0] do_data_o,
    output logic             do_valid_o,
    output logic             do_last_o,
    input  wire logic        do_ready_i,
    // For evaluation, and not part of the API.
    input  wire logic        masks_off_i,
    output mask_status_e     mask_status_o,
    output phase_e           phase_o
);

  localparam int CoreVariant = Variant == BareRegisters ? Standard : Variant;
  localparam int CoreBits = Shares > 1 ? random_bits(CoreVariant) : 0;
  localparam int CoreWidth = port_width(random_bits(CoreVariant));
  localparam int MaskWidth = port_width(8 * LaneBytes * (Shares - 1));

  if (Shares != 1 && Shares != ProtectedShares) begin : gen_bad_shares
    $error("Shares must be 1 or %0d", ProtectedShares);
  end
  if (random_bits(CoreVariant) == NoSuchVariant) begin : gen_bad_variant
    $error("this cipher has no Variant %0d", Variant);
  end

  logic [31:0] public_word, out_word;
  logic public_valid, public_ready, out_word_valid, out_word_last, out_word_ready;
  logic seeded;

  if (Variant == BareRegisters) begin : gen_bare
    logic has_room;

    assign pdi_ready_o = has_room && seeded;
    caesar_stream_register #(
        .Width(32)
    ) u_input (
        .clk_i,
        .rst_ni,
        .data_i (pdi_data_i),
        .valid_i(pdi_valid_i && seeded),
        .ready_o(has_room),
        .data_o (public_word),
        .valid_o(public_valid),
        .ready_i(public_ready)
    );
    caesar_stream_register #(
        .Width(33)
    ) u_output (
        .clk_i,
        .rst_ni,
        .data_i ({out_word_last, out_word}),
        .valid_i(out_word_valid),
        .ready_o(out_word_ready),
        .data_o ({do_last_o, do_data_o}),
        .valid_o(do_valid_o),
        .ready_i(do_ready_i)
    );
  end else begin : gen_direct
    assign {public_word, public_valid, pdi_ready_o} = {pdi_data_i, pdi_valid_i, public_ready};
    assign {do_data_o, do_valid_o, do_last_o} = {out_word, out_word_valid, out_word_last};
    assign out_word_ready = do_ready_i;
  end

  logic [CoreWidth-1:0] core_random;
  logic [MaskWidth-1:0] masks;
  logic input_masks_used, check_masks_used;

  if (Shares > 1) begin : gen_random
    logic [CoreBits+MaskWidth-1:0] bits;

    caesar_random #(
        .Bits(CoreBits + MaskWidth)
    ) u_random (
        .clk_i,
        .rst_ni,
        .seed_i      (rdi_data_i),
        .seed_valid_i(rdi_valid_i),
        .seed_ready_o(rdi_ready_o),
        .masks_off_i,
        .step_i      (CoreBits > 0 || input_masks_used || check_masks_used),
        .bits_o      (bits),
        .ready_o     (seeded),
        .status_o    (mask_status_o)
    );
    assign masks = bits[MaskWidth-1:0];
    assign core_random = CoreWidth'(bits >> MaskWidth);
  end else begin : gen_no_random
    logic unused_random;
    assign unused_random =
        ^{rdi_data_i, rdi_valid_i, masks_off_i, input_masks_used, check_masks_used};
    assign {core_random, masks, rdi_ready_o} = '0;
    assign seeded = 1'b1;
    assign mask_status_o = MasksOff;
  end

  logic [Shares-1:0][8*KeyBytes-1:0] key;
  logic [Shares-1:0][8*NonceBytes-1:0] nonce;
  logic [Shares-1:0][8*BlockBytes-1:0] in_block, out_block;
  block_info_t in_info;
  logic in_valid, in_ready, out_valid, out_ready;
  logic start, decrypt, refused, finished, has_tag;
  logic [15:0] segment_bytes;
  logic segment_is_last, segment_valid, segment_ready;
  logic [8*LaneBytes-1:0] given_tag;
  logic given_tag_valid, given_tag_ready;
  phase_e port_phase;

  caesar_preprocessor #(
      .Shares(Shares)
  ) u_preprocessor (
      .clk_i,
      .rst_ni,
      .enable_i         (seeded),
      .public_i         (public_word),
      .public_valid_i   (public_valid),
      .public_ready_o   (public_ready),
      .secret_i         (sdi_data_i),
      .secret_valid_i   (sdi_valid_i),
      .secret_ready_o   (sdi_ready_o),
      .masks_i          (masks),
      .masks_used_o     (input_masks_used),
      .start_o          (start),
      .decrypt_o        (decrypt),
      .key_o            (key),
      .nonce_o          (nonce),
      .block_o          (in_block),
      .info_o           (in_info),
      .block_valid_o    (in_valid),
      .block_ready_i    (in_ready),
      .segment_bytes_o  (segment_bytes),
      .segment_is_last_o(segment_is_last),
      .segment_valid_o  (segment_valid),
      .segment_ready_i  (segment_ready),
      .tag_o            (given_tag),
      .tag_valid_o      (given_tag_valid),
      .tag_ready_i      (given_tag_ready),
      .finished_i       (finished),
      .refused_o        (refused),
      .phase_o          (port_phase)
  );

  // The core is started for one cycle. The key, the nonce and the direction then hold until its tag
  // has been taken. It takes at least one block of associated data, and then at least one of text;
  // the bytes after the end of a short block are sharings of 0. It gives a block for each block of
  // text that is not empty, and then the tag, in blocks. `random_i` is new in every cycle.
  caesar_core #(
      .Shares (Shares),
      .Variant(CoreVariant)
  ) u_core (
      .clk_i,
      .rst_ni,
      .random_i   (core_random),
      .start_i    (start),
      .decrypt_i  (decrypt),
      .key_i      (key),
      .nonce_i    (nonce),
      .in_block_i (in_block),
      .in_info_i  (in_info),
      .in_valid_i (in_valid),
      .in_ready_o (in_ready),
      .out_block_o(out_block),
      .out_valid_o(out_valid),
      .out_ready_i(out_ready)
  );

  caesar_postprocessor #(
      .Shares(Shares)
  ) u_postprocessor (
      .clk_i,
      .rst_ni,
      .decrypt_i        (decrypt),
      .refused_i        (refused),
      .segment_bytes_i  (segment_bytes),
      .segment_is_last_i(segment_is_last),
      .segment_valid_i  (segment_valid),
      .segment_ready_o  (segment_ready),
      .block_i          (out_block),
      .block_valid_i    (out_valid),
      .block_ready_o    (out_ready),
      .tag_i            (given_tag),
      .tag_valid_i      (given_tag_valid),
      .tag_ready_o      (given_tag_ready),
      .masks_i          ((8 * LaneBytes)'(masks)),
      .masks_used_o     (check_masks_used),
      .word_o           (out_word),
      .word_valid_o     (out_word_valid),
      .word_last_o      (out_word_last),
      .word_ready_i     (out_word_ready),
      .has_tag_o        (has_tag),
      .finished_o       (finished)
  );

  caesar_phase u_phase (
      .clk_i,
      .rst_ni,
      .port_phase_i (port_phase),
      .start_i      (start),
      .block_taken_i(in_valid && in_ready),
      .is_text_i    (in_info.text),
      .is_last_i    (in_info.last),
      .has_tag_i    (has_tag),
      .finished_i   (finished),
      .phase_o
  );

endmodule

`default_nettype wire
