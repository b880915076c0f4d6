`default_nettype none

// Share 0 of Eq. 9. The other two are the same with every index moved on by one or two.
// The missing share is not a port, so no synthesis tool can bring it in.
(* keep_hierarchy = "yes" *)
module chacha_ti_carry_share #(
    parameter int Width = 32
) (
    input  wire logic [Width-1:0] a1_i,
    input  wire logic [Width-1:0] a2_i,
    input  wire logic [Width-1:0] b1_i,
    input  wire logic [Width-1:0] b2_i,
    input  wire logic [Width-1:0] c1_i,
    input  wire logic [Width-1:0] c2_i,
    output logic      [Width-1:0] r_o
);

  assign r_o = (a1_i & b2_i) ^ (a2_i & b1_i) ^ (a1_i & c2_i)
             ^ (a2_i & c1_i) ^ (b1_i & c2_i) ^ (b2_i & c1_i)
             ^ (a1_i & b1_i) ^ (b2_i & c2_i) ^ (c1_i & a1_i);

endmodule

`default_nettype wire
