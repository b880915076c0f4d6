`default_nettype none

// A full adder's carry in two shares: ((a & b) | (b & c)) | (c & a). Table 6 of the thesis allows
// three cycles. It settles in two, because the first OR enters the second on its undelayed side.
//
// Keep the operands in this order: in many others a gate's two inputs share a mask, and leak.
module chacha_lc_carry #(
    parameter int Width = 32
) (
    input  wire logic                 clk_i,
    input  wire logic [1:0][Width-1:0] a_i,
    input  wire logic [1:0][Width-1:0] b_i,
    input  wire logic [1:0][Width-1:0] c_i,
    output logic      [1:0][Width-1:0] r_o
);

  logic [1:0][Width-1:0] ab, bc, ca, ab_or_bc;

  chacha_lc_and #(.Width(Width)) u_ab (.clk_i, .x_i(a_i), .y_i(b_i), .z_o(ab));
  chacha_lc_and #(.Width(Width)) u_bc (.clk_i, .x_i(b_i), .y_i(c_i), .z_o(bc));
  chacha_lc_and #(.Width(Width)) u_ca (.clk_i, .x_i(c_i), .y_i(a_i), .z_o(ca));
  chacha_lc_or #(.Width(Width)) u_first (.clk_i, .x_i(ab), .y_i(bc), .z_o(ab_or_bc));
  chacha_lc_or #(.Width(Width)) u_second (.clk_i, .x_i(ab_or_bc), .y_i(ca), .z_o(r_o));

endmodule

`default_nettype wire
