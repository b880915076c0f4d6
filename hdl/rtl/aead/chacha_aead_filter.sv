`default_nettype none

// The filter for partial blocks. It gathers words into Poly1305's blocks, and leaves zeros wherever
// the data has ended: in the spare bytes of a last word, which the cipher has filled with keystream,
// and in the missing words of a last block.
module chacha_aead_filter
  import chacha_pkg::*;
  import chacha_aead_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       clear_i,
    input  wire logic       store_i,
    input  wire word_t      word_i,
    input  wire logic [1:0] spare_i,  // how many of its high bytes are not data
    input  wire logic       pad_i,    // the data has ended: a block that was begun is full
    input  wire logic       taken_i,
    output word_t           keep_o,   // ones over the word's data
    output block_t          block_o,
    output logic            full_o,
    output logic            empty_o
);

  word_t [3:0] block_q;
  logic [1:0] index_q;
  logic full_q;

  assign keep_o = 32'hffffffff >> {spare_i, 3'b000};

  always_ff @(posedge clk_i) begin
    if (clear_i || taken_i) begin
      {block_q, index_q, full_q} <= '0;
    end else if (store_i) begin
      for (int word = 0; word < 4; word++) begin
        if (index_q == 2'(word)) block_q[word] <= word_i & keep_o;
      end
      {full_q, index_q} <= {1'b0, index_q} + 3'd1;
    end else if (pad_i && index_q != '0) begin
      {full_q, index_q} <= {1'b1, 2'd0};
    end
  end

  assign block_o = block_q;
  assign full_o  = full_q;
  assign empty_o = !full_q && index_q == '0;

endmodule

`default_nettype wire
