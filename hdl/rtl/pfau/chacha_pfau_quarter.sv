`default_nettype none

// A quarter round as four cells in a row, each with its own rotation (Pfau et al., Figure 3a).
// It takes new words every cycle, and gives them back 4 * Depth cycles later.
module chacha_pfau_quarter
  import chacha_pkg::*;
#(
    parameter int Depth = 1
) (
    input  wire logic     clk_i,
    input  wire logic     advance_i,
    input  wire quarter_t words_i,
    output quarter_t      words_o
);

  localparam int Rotations[4] = '{16, 12, 8, 7};

  quarter_t [4:0] words;

  assign words[0] = words_i;

  for (genvar line = 0; line < 4; line++) begin : gen_line
    chacha_pfau_arx #(
        .Depth   (Depth),
        .Rotation(Rotations[line])
    ) u_cell (
        .clk_i,
        .advance_i,
        .words_i(words[line]),
        .line_i (2'(line)),
        .words_o(words[line+1])
    );
  end

  assign words_o = words[4];

endmodule

`default_nettype wire
