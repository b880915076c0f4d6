`default_nettype none

// The initial matrix: fourteen words of registers, and two 64-bit counters for words 12 and 13.
//
// Blocks differ only in their counter, and finish in the order in which they start. So one count
// of those started and one of those finished replace a queue of initial matrices.
module chacha_pfau_matrix
  import chacha_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       write_i,
    input  wire logic [3:0] address_i,
    input  wire word_t      word_i,
    input  wire logic       started_i,
    input  wire logic       finished_i,   // never with `write_i`
    output state_t          starting_o,   // of the next block to enter the rounds
    output state_t          finishing_o   // of the next to leave them
);

  quarter_t constants_q;
  word_t [7:0] key_q;
  word_t [1:0] nonce_q;
  word_t [1:0] start_count_q, finish_count_q;
  word_t [1:0] written_count;

  assign written_count[0] = address_i == 4'(CounterWord) ? word_i : finish_count_q[0];
  assign written_count[1] = address_i == 4'(CounterWord + 1) ? word_i : finish_count_q[1];

  always_ff @(posedge clk_i or negedge rst_ni) begin : words
    if (!rst_ni) begin
      constants_q <= Constants;
      key_q       <= '0;
      nonce_q     <= '0;
    end else begin
      for (int word = 0; word < 4; word++) begin
        if (write_i && address_i == 4'(word)) constants_q[word] <= word_i;
      end
      for (int word = 0; word < 8; word++) begin
        if (write_i && address_i == 4'(4 + word)) key_q[word] <= word_i;
      end
      for (int word = 0; word < 2; word++) begin
        if (write_i && address_i == 4'(14 + word)) nonce_q[word] <= word_i;
      end
    end
  end

  // Any write abandons the blocks under way, so the first of them is the next to start.
  always_ff @(posedge clk_i or negedge rst_ni) begin : counters
    if (!rst_ni) begin
      start_count_q  <= '0;
      finish_count_q <= '0;
    end else if (write_i) begin
      start_count_q  <= written_count;
      finish_count_q <= written_count;
    end else begin
      if (started_i) start_count_q <= start_count_q + 64'd1;
      if (finished_i) finish_count_q <= finish_count_q + 64'd1;
    end
  end

  assign starting_o  = {nonce_q, start_count_q, key_q, constants_q};
  assign finishing_o = {nonce_q, finish_count_q, key_q, constants_q};

endmodule

`default_nettype wire
