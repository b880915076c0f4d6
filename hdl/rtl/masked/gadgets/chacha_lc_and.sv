`default_nettype none

// x & y in two shares: Eq. 3 of the thesis. One cycle, and no randomness.
//
// Each output reads both shares of y, so y1 is made to arrive last. The sharings of x and y must be
// independent, and held for the cycle. `y1_q` has no enable: it follows its input at every edge.
(* keep_hierarchy = "yes" *)
module chacha_lc_and #(
    parameter int Width = 32
) (
    input  wire logic                 clk_i,
    input  wire logic [1:0][Width-1:0] x_i,
    input  wire logic [1:0][Width-1:0] y_i,
    output logic      [1:0][Width-1:0] z_o
);

  (* keep = "true" *) logic [Width-1:0] y1_q;

  always_ff @(posedge clk_i) y1_q <= y_i[1];

  assign z_o[0] = (x_i[0] & y_i[0]) ^ (x_i[0] | ~y1_q);
  assign z_o[1] = (x_i[1] & y_i[0]) ^ (x_i[1] | ~y1_q);

endmodule

`default_nettype wire
