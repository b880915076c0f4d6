`default_nettype none

// Makes the one-time key (RFC 8439, section 2.6) by encrypting eight words of zeros in block 0, then
// moves the cipher on to the message's first block.
module chacha_aead_key
  import chacha_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        start_i,
    input  wire word_t       counter_i,      // with `start_i`: that of the message's first block
    input  wire logic        active_i,
    // The cipher's port, which is this module's while it is active.
    output logic       [3:0] control_o,
    output word_t            word_o,
    input  wire word_t       cipher_word_i,
    input  wire logic        cipher_done_i,
    output word_t      [7:0] key_o,
    output logic             done_o
);

  word_t [7:0] key_q;
  word_t counter_q;
  logic [3:0] words_q;
  logic store, last;

  assign store = active_i && cipher_done_i;
  assign last = store && words_q == 4'd7;
  assign done_o = words_q == 4'd8;

  // One more request follows the counter. No keystream is ready for it, so it only starts the
  // cipher on the first block while the associated data comes in.
  assign control_o = last ? ControlCounter : ControlEncrypt;
  assign word_o = last ? counter_q : '0;

  always_ff @(posedge clk_i) begin
    if (start_i) counter_q <= counter_i;
    if (start_i) words_q <= '0;
    else if (store) words_q <= words_q + 4'd1;
    for (int word = 0; word < 8; word++) begin
      if (store && words_q == 4'(word)) key_q[word] <= cipher_word_i;
    end
  end

  assign key_o = key_q;

endmodule

`default_nettype wire
