`default_nettype none

// A length accumulator: counts bytes as they pass, so that the host never has to send a length.
module chacha_aead_length #(
    parameter int Bits = 32
) (
    input  wire logic        clk_i,
    input  wire logic        clear_i,
    input  wire logic        count_i,
    input  wire logic [ 1:0] spare_i,  // bytes that the word lacks
    output logic      [63:0] bytes_o,
    output logic             open_o    // another word may follow
);

  if (Bits < 3 || Bits > 37) begin : gen_bad_bits
    $error("LengthBits must be from 3 to 37, or the block counter could wrap");
  end

  logic [Bits-1:0] bytes_q;
  logic [2:0] word_bytes;

  assign word_bytes = 3'd4 - 3'(spare_i);

  always_ff @(posedge clk_i) begin
    if (clear_i) bytes_q <= '0;
    else if (count_i) bytes_q <= bytes_q + Bits'(word_bytes);
  end

  assign bytes_o = 64'(bytes_q);
  // A partial word ends the data, and so does a count that one more word would overflow.
  assign open_o  = bytes_q[1:0] == '0 && bytes_q[Bits-1:2] != '1;

endmodule

`default_nettype wire
