`default_nettype none

// The carry of `chacha_lc_carry`, with each gate evaluated once: three levels of two cycles each.
module chacha_lc_carry_once
  import chacha_masked_pkg::*;
(
    input  wire logic                   clk_i,
    input  wire gating_t                gating_i,
    input  wire logic [1:0][Carries-1:0] a_i,
    input  wire logic [1:0][Carries-1:0] b_i,
    input  wire logic [1:0][Carries-1:0] c_i,
    output logic      [1:0][Carries-1:0] r_o
);

  logic [1:0][Carries-1:0] ab, bc, ca, ab_or_bc;
  logic [CarryLevels-1:0][Carries-1:0] open;
  logic [CarryLevels-1:0] late;

  assign open = gating_i.open;
  assign late = gating_i.late;

  chacha_lc_once #(.Width(Carries)) u_ab (
      .clk_i, .open_i(open[0]), .late_i(late[0]), .x_i(a_i), .y_i(b_i), .z_o(ab));
  chacha_lc_once #(.Width(Carries)) u_bc (
      .clk_i, .open_i(open[0]), .late_i(late[0]), .x_i(b_i), .y_i(c_i), .z_o(bc));
  chacha_lc_once #(.Width(Carries)) u_ca (
      .clk_i, .open_i(open[0]), .late_i(late[0]), .x_i(c_i), .y_i(a_i), .z_o(ca));
  chacha_lc_once #(.Width(Carries), .Or(1'b1)) u_first (
      .clk_i, .open_i(open[1]), .late_i(late[1]), .x_i(ab), .y_i(bc), .z_o(ab_or_bc));
  chacha_lc_once #(.Width(Carries), .Or(1'b1)) u_second (
      .clk_i, .open_i(open[2]), .late_i(late[2]), .x_i(ab_or_bc), .y_i(ca), .z_o(r_o));

endmodule

`default_nettype wire
