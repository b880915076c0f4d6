`default_nettype none

// One column or diagonal round with no register: four quarter rounds side by side.
module chacha_round
  import chacha_pkg::*;
#(
    parameter bit Diagonal = 1'b0
) (
    input  wire state_t state_i,
    output state_t      state_o
);

  for (genvar lane = 0; lane < 4; lane++) begin : gen_lane
    quarter_t operands, results;

    for (genvar row = 0; row < 4; row++) begin : gen_row
      localparam int Word = word_of(row, lane, Diagonal);
      assign operands[row] = state_i[Word];
      assign state_o[Word] = results[row];
    end

    chacha_quarter_round u_quarter (
        .words_i(operands),
        .words_o(results)
    );
  end

endmodule

`default_nettype wire
