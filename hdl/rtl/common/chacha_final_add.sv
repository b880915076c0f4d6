`default_nettype none

// The addition of the initial state that turns the state after the rounds into keystream.
module chacha_final_add
  import chacha_pkg::*;
#(
    parameter int Words = 16
) (
    input  wire word_t [Words-1:0] state_i,
    input  wire word_t [Words-1:0] initial_i,
    output word_t      [Words-1:0] sum_o
);

  for (genvar word = 0; word < Words; word++) begin : gen_word
    assign sum_o[word] = state_i[word] + initial_i[word];
  end

endmodule

`default_nettype wire
