`default_nettype none

// Share 0 of x y ^ z. The other two are the same with every index moved on by one or two.
// The missing share is not a port, so no synthesis tool can bring it in.
(* keep_hierarchy = "yes" *)
module chacha_ti_and_share #(
    parameter int Width = 32
) (
    input  wire logic [Width-1:0] x1_i,
    input  wire logic [Width-1:0] x2_i,
    input  wire logic [Width-1:0] y1_i,
    input  wire logic [Width-1:0] y2_i,
    input  wire logic [Width-1:0] z1_i,
    output logic      [Width-1:0] r_o
);

  assign r_o = (x1_i & y1_i) ^ (x1_i & y2_i) ^ (x2_i & y1_i) ^ z1_i;

endmodule

`default_nettype wire
