`default_nettype none

// ChaCha20-Poly1305 with no bus (after Serrano et al., Figure 7): the four-unit combinatorial
// cipher, Poly1305, and the one-time key, filter and length accumulators between them.
//
// Write the key, the nonce and then the counter; give the associated data, then the text; finish.
// Hold each of the last three until `done_o`, and give only those that `accepts_o` allows.
module chacha_aead_core
  import chacha_pkg::*;
  import chacha_aead_pkg::*;
#(
    parameter int LengthBits = 32
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire word_t      in_i,
    input  wire logic [1:0] spare_i,     // high bytes of `in_i` that are not data
    input  wire logic       decrypt_i,   // with the counter
    input  wire block_t     expected_i,  // the tag that came with a message to decrypt
    output word_t           out_o,       // with the `done_o` of a word of text
    output logic            done_o,
    output accepts_t        accepts_o,
    output phase_e          phase_o,
    output logic            checked_o,   // the next two are final
    output block_t          tag_o,
    output logic            authentic_o
);

  word_t word_q;
  logic [1:0] spare_q;
  logic decrypt_q;

  logic [255:0] one_time_key;
  logic [63:0] aad_bytes, text_bytes;
  block_t block, computed;
  word_t cipher_in, cipher_out, key_word, keep;
  logic [3:0] cipher_control, key_control;
  logic write, start, take_aad, ask_text, store_aad, store_text, pad, lengths, finish, check;
  logic making_key, key_done, cipher_done, aad_open, text_open;
  logic block_full, block_empty, poly_ready, poly_done;

  chacha_aead_control u_control (
      .clk_i,
      .rst_ni,
      .control_i,
      .key_done_i   (key_done),
      .cipher_done_i(cipher_done),
      .aad_open_i   (aad_open),
      .text_open_i  (text_open),
      .block_full_i (block_full),
      .block_empty_i(block_empty),
      .poly_ready_i (poly_ready),
      .poly_done_i  (poly_done),
      .phase_o,
      .accepts_o,
      .write_o      (write),
      .start_o      (start),
      .take_aad_o   (take_aad),
      .ask_text_o   (ask_text),
      .store_aad_o  (store_aad),
      .store_text_o (store_text),
      .pad_o        (pad),
      .lengths_o    (lengths),
      .finish_o     (finish),
      .check_o      (check),
      .checked_o,
      .done_o
  );

  // The host moves on as soon as a word is taken, a cycle before it is stored.
  always_ff @(posedge clk_i) begin
    if (start) decrypt_q <= decrypt_i;
    if (take_aad || ask_text) {word_q, spare_q} <= {in_i, spare_i};
  end

  assign making_key = phase_o == PhaseOneTimeKey;

  always_comb begin : cipher_port
    if (write || ask_text) {cipher_control, cipher_in} = {control_i, in_i};
    else if (start) {cipher_control, cipher_in} = {ControlCounter, 32'd0};
    else if (making_key) {cipher_control, cipher_in} = {key_control, key_word};
    else {cipher_control, cipher_in} = {ControlNothing, 32'd0};
  end

  chacha_iterative #(
      .Units(4)
  ) u_cipher (
      .clk_i,
      .rst_ni,
      .control_i(cipher_control),
      .in_i     (cipher_in),
      .out_o    (cipher_out),
      .done_o   (cipher_done)
  );

  // The one-time key passes through the cipher's output too, and must not be seen there.
  assign out_o = store_text ? cipher_out & keep : '0;

  chacha_aead_key u_key (
      .clk_i,
      .start_i      (start),
      .counter_i    (in_i),
      .active_i     (making_key),
      .control_o    (key_control),
      .word_o       (key_word),
      .cipher_word_i(cipher_out),
      .cipher_done_i(cipher_done),
      .key_o        (one_time_key),
      .done_o       (key_done)
  );

  // Poly1305 sees the ciphertext: the cipher's output in encryption, and its input in decryption.
  chacha_aead_filter u_filter (
      .clk_i,
      .clear_i(start),
      .store_i(store_aad || store_text),
      .word_i (store_text && !decrypt_q ? cipher_out : word_q),
      .spare_i(spare_q),
      .pad_i  (pad),
      .taken_i(block_full && poly_ready),
      .keep_o (keep),
      .block_o(block),
      .full_o (block_full),
      .empty_o(block_empty)
  );

  chacha_aead_length #(
      .Bits(LengthBits)
  ) u_aad_length (
      .clk_i,
      .clear_i(start),
      .count_i(store_aad),
      .spare_i(spare_q),
      .bytes_o(aad_bytes),
      .open_o (aad_open)
  );

  chacha_aead_length #(
      .Bits(LengthBits)
  ) u_text_length (
      .clk_i,
      .clear_i(start),
      .count_i(store_text),
      .spare_i(spare_q),
      .bytes_o(text_bytes),
      .open_o (text_open)
  );

  chacha_poly u_poly (
      .clk_i,
      .clear_i (start),
      .key_i   (one_time_key),
      .block_i (block_full ? block : {text_bytes, aad_bytes}),
      .length_i(5'd16),
      .valid_i (block_full || lengths),
      .finish_i(finish),
      .ready_o (poly_ready),
      .tag_o   (computed),
      .done_o  (poly_done)
  );

  chacha_aead_check u_check (
      .clk_i,
      .decrypt_i (decrypt_q),
      .check_i   (check),
      .checked_i (checked_o),
      .computed_i(computed),
      .expected_i,
      .tag_o,
      .authentic_o
  );

endmodule

`default_nettype wire
