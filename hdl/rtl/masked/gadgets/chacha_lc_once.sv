`default_nettype none

// A low-cost AND, or OR, that is evaluated once from a cleared state. No randomness.
//
// Raise `open_i` after the inputs have settled: x and y0 arrive at once, and y1 an edge later. To
// clear it, drop `late_i` two cycles before `open_i`, so x never changes while y has both shares.
module chacha_lc_once #(
    parameter int Width = 32,
    parameter bit Or    = 1'b0
) (
    input  wire logic                 clk_i,
    input  wire logic      [Width-1:0] open_i,
    input  wire logic                 late_i,
    input  wire logic [1:0][Width-1:0] x_i,
    input  wire logic [1:0][Width-1:0] y_i,
    output logic      [1:0][Width-1:0] z_o
);

  logic [1:0][Width-1:0] x, y;

  assign x = x_i & {2{open_i}};
  assign y = y_i & {late_i ? open_i : Width'(0), open_i};

  if (Or) begin : gen_or
    chacha_lc_or #(.Width(Width)) u_gate (.clk_i, .x_i(x), .y_i(y), .z_o);
  end else begin : gen_and
    chacha_lc_and #(.Width(Width)) u_gate (.clk_i, .x_i(x), .y_i(y), .z_o);
  end

endmodule

`default_nettype wire
