`default_nettype none

// Share 0 of x y + z in GF(2^2) or GF(2^4). The other two are the same with every index moved on by
// one or two. The missing share is not a port, so no synthesis tool can bring it in.
(* keep_hierarchy = "yes" *)
module aes_product_share
  import aes_pkg::*;
#(
    parameter int Width = 4
) (
    input  wire logic [Width-1:0] x1_i,
    input  wire logic [Width-1:0] x2_i,
    input  wire logic [Width-1:0] y1_i,
    input  wire logic [Width-1:0] y2_i,
    input  wire logic [Width-1:0] z1_i,
    output logic      [Width-1:0] r_o
);

  if (Width == 2) begin : gen_gf4
    assign r_o = gf4_multiply(x1_i, y1_i ^ y2_i) ^ gf4_multiply(x2_i, y1_i) ^ z1_i;
  end else begin : gen_gf16
    assign r_o = gf16_multiply(x1_i, y1_i ^ y2_i) ^ gf16_multiply(x2_i, y1_i) ^ z1_i;
  end

endmodule

`default_nettype wire
