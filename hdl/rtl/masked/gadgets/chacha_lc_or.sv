`default_nettype none

// x | y in two shares, as ~(~x & ~y). One cycle (Table 6 of the thesis).
module chacha_lc_or #(
    parameter int Width = 32
) (
    input  wire logic                 clk_i,
    input  wire logic [1:0][Width-1:0] x_i,
    input  wire logic [1:0][Width-1:0] y_i,
    output logic      [1:0][Width-1:0] z_o
);

  logic [1:0][Width-1:0] not_x, not_y, neither;

  chacha_lc_not #(.Width(Width)) u_not_x (.x_i, .z_o(not_x));
  chacha_lc_not #(.Width(Width)) u_not_y (.x_i(y_i), .z_o(not_y));
  chacha_lc_and #(.Width(Width)) u_and (.clk_i, .x_i(not_x), .y_i(not_y), .z_o(neither));
  chacha_lc_not #(.Width(Width)) u_not_z (.x_i(neither), .z_o);

endmodule

`default_nettype wire
