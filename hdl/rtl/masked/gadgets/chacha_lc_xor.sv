`default_nettype none

// x ^ y in two shares, as the thesis prints it: (~x & y) | (x & ~y). Two cycles (Table 6).
// The result mostly keeps x's mask, so a register that is given x ^ y after x leaks.
module chacha_lc_xor #(
    parameter int Width = 32
) (
    input  wire logic                 clk_i,
    input  wire logic [1:0][Width-1:0] x_i,
    input  wire logic [1:0][Width-1:0] y_i,
    output logic      [1:0][Width-1:0] z_o
);

  logic [1:0][Width-1:0] not_x, not_y, only_y, only_x;

  chacha_lc_not #(.Width(Width)) u_not_x (.x_i, .z_o(not_x));
  chacha_lc_not #(.Width(Width)) u_not_y (.x_i(y_i), .z_o(not_y));
  chacha_lc_and #(.Width(Width)) u_only_y (.clk_i, .x_i(not_x), .y_i, .z_o(only_y));
  chacha_lc_and #(.Width(Width)) u_only_x (.clk_i, .x_i, .y_i(not_y), .z_o(only_x));
  chacha_lc_or #(.Width(Width)) u_either (.clk_i, .x_i(only_y), .y_i(only_x), .z_o);

endmodule

`default_nettype wire
