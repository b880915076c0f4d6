`default_nettype none

// (a ^ b) ^ c in two shares. Table 6 of the thesis allows four cycles. It settles in three, because
// a ^ b enters the second XOR on the side that is not delayed.
module chacha_lc_xor3 #(
    parameter int Width = 32
) (
    input  wire logic                 clk_i,
    input  wire logic [1:0][Width-1:0] a_i,
    input  wire logic [1:0][Width-1:0] b_i,
    input  wire logic [1:0][Width-1:0] c_i,
    output logic      [1:0][Width-1:0] r_o
);

  logic [1:0][Width-1:0] a_xor_b;

  chacha_lc_xor #(.Width(Width)) u_first (.clk_i, .x_i(a_i), .y_i(b_i), .z_o(a_xor_b));
  chacha_lc_xor #(.Width(Width)) u_second (.clk_i, .x_i(a_xor_b), .y_i(c_i), .z_o(r_o));

endmodule

`default_nettype wire
