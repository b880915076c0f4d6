`default_nettype none

// x y + z in GF(2^2) or GF(2^4), plain or in three shares, and registered: one cycle of latency.
//
// Share s of the result reads no share s of an operand. x and y must be jointly uniform. The result
// is as uniform and as independent as z's sharing, so the caller adds its fresh bits to z.
module aes_multiplier
  import aes_pkg::*;
#(
    parameter int Shares = 3,
    parameter int Width  = 4
) (
    input  wire logic                         clk_i,
    input  wire logic                         run_i,
    input  wire logic [Shares-1:0][Width-1:0] x_i,
    input  wire logic [Shares-1:0][Width-1:0] y_i,
    input  wire logic [Shares-1:0][Width-1:0] z_i,
    output logic      [Shares-1:0][Width-1:0] r_o
);

  logic [Shares-1:0][Width-1:0] product_d, product_q;

  if ((Shares != 1 && Shares != 3) || (Width != 2 && Width != 4)) begin : gen_bad_parameters
    $error("Shares must be 1 or 3, and Width 2 or 4");
  end else if (Shares == 3) begin : gen_threshold
    for (genvar share = 0; share < 3; share++) begin : gen_share
      aes_product_share #(
          .Width(Width)
      ) u_share (
          .x1_i(x_i[(share+1)%3]),
          .x2_i(x_i[(share+2)%3]),
          .y1_i(y_i[(share+1)%3]),
          .y2_i(y_i[(share+2)%3]),
          .z1_i(z_i[(share+1)%3]),
          .r_o (product_d[share])
      );
    end
  end else if (Width == 2) begin : gen_gf4
    assign product_d = gf4_multiply(x_i, y_i) ^ z_i;
  end else begin : gen_gf16
    assign product_d = gf16_multiply(x_i, y_i) ^ z_i;
  end

  always_ff @(posedge clk_i) if (run_i) product_q <= product_d;

  assign r_o = product_q;

endmodule

`default_nettype wire
