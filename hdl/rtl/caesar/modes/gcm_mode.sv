`default_nettype none

// GCM with a nonce of 96 bits. While a block of text is hashed, the cipher makes the next block of
// keystream, so the slower of the two sets the pace. The tag's mask is made last, and is not
// stored.
//
// Lengths have 36 bits, which covers GCM's own limit of 2^36 - 32 bytes of text. Outside the hash,
// everything works on each share alone. The counter and the lengths are public, and go to share 0.
module gcm_mode
  import caesar_pkg::*;
#(
    parameter int Shares = 1
) (
    input  wire logic                     clk_i,
    input  wire logic                     rst_ni,
    // As for a core, in caesar_aead.sv.
    input  wire logic [1:0]               random_i,
    input  wire logic                     start_i,
    input  wire logic                     decrypt_i,
    input  wire logic [Shares-1:0][ 95:0] nonce_i,
    input  wire logic [Shares-1:0][127:0] in_block_i,
    input  wire block_info_t              in_info_i,
    input  wire logic                     in_valid_i,
    output logic                          in_ready_o,
    output logic      [Shares-1:0][127:0] out_block_o,
    output logic                          out_valid_o,
    input  wire logic                     out_ready_i,
    // The block cipher.
    output logic                          cipher_start_o,
    output logic      [Shares-1:0][127:0] cipher_block_o,
    input  wire logic                     cipher_ready_i,
    input  wire logic [Shares-1:0][127:0] cipher_block_i
);

  typedef enum logic [2:0] {
    Idle,
    SetHashKey,
    Absorb,
    AbsorbLengths,
    MaskTag,
    GiveTag
  } state_e;

  state_e state_d, state_q;
  logic [35:0] aad_bytes_q, text_bytes_q;
  logic [Shares-1:0][127:0] to_hash, tag;
  logic [127:0] present, lengths;
  logic [31:0] counter;
  logic hash_ready, both_ready, absorbing, is_empty, gives_text, takes, takes_text;
  logic sets_key, hashes_lengths, masks_tag;

  assign both_ready = hash_ready && cipher_ready_i;
  assign absorbing = state_q == Absorb;
  assign is_empty = in_info_i.bytes == '0;
  assign gives_text = in_info_i.text && !is_empty;
  assign in_ready_o =
      absorbing && (in_info_i.text ? both_ready : hash_ready) && (out_ready_i || !gives_text);
  assign out_valid_o = absorbing ? both_ready && in_valid_i && gives_text : state_q == GiveTag;
  assign takes = in_valid_i && in_ready_o;
  assign takes_text = takes && in_info_i.text;
  assign sets_key = state_q == SetHashKey && both_ready;
  assign hashes_lengths = state_q == AbsorbLengths && hash_ready;
  assign masks_tag = state_q == MaskTag && both_ready;
  assign cipher_start_o = start_i || sets_key || takes_text;

  always_comb begin : controller
    state_d = state_q;
    unique case (state_q)
      Idle: if (start_i) state_d = SetHashKey;
      SetHashKey: if (sets_key) state_d = Absorb;
      Absorb: if (takes_text && in_info_i.last) state_d = AbsorbLengths;
      AbsorbLengths: if (hashes_lengths) state_d = MaskTag;
      MaskTag: if (masks_tag) state_d = GiveTag;
      default: if (out_ready_i) state_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) state_q <= Idle;
    else state_q <= state_d;
  end

  always_ff @(posedge clk_i) begin
    if (start_i) {aad_bytes_q, text_bytes_q} <= '0;
    else if (takes_text) text_bytes_q <= text_bytes_q + 36'(in_info_i.bytes);
    else if (takes) aad_bytes_q <= aad_bytes_q + 36'(in_info_i.bytes);
  end

  // Counter 1 masks the tag, and counter 2 the first block of text.
  assign counter = !absorbing ? 32'd2 : in_info_i.last ? 32'd1 : text_bytes_q[35:4] + 32'd3;
  assign lengths = {64'({aad_bytes_q, 3'd0}), 64'({text_bytes_q, 3'd0})};

  for (genvar place = 0; place < 16; place++) begin : gen_byte
    assign present[127-8*place-:8] = {8{in_info_i.bytes > 5'(place)}};
  end

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [127:0] sum, data;

    assign cipher_block_o[share] =
        state_q == Idle ? '0 : {nonce_i[share], share == 0 ? counter : '0};
    assign sum = in_block_i[share] ^ cipher_block_i[share];
    assign out_block_o[share] = absorbing ? sum : tag[share];
    // The ciphertext is hashed, whichever way the text goes.
    assign data = present & (in_info_i.text && !decrypt_i ? sum : in_block_i[share]);
    assign to_hash[share] = absorbing ? data :
        state_q != AbsorbLengths ? cipher_block_i[share] : share == 0 ? lengths : '0;
  end

  gcm_hash #(
      .Shares(Shares)
  ) u_hash (
      .clk_i,
      .rst_ni,
      .random_i,
      .clear_i  (start_i),
      .set_key_i(sets_key),
      .absorb_i ((takes && !is_empty) || hashes_lengths),
      .finish_i (masks_tag),
      .block_i  (to_hash),
      .ready_o  (hash_ready),
      .tag_o    (tag)
  );

endmodule

`default_nettype wire
