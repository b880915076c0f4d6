`default_nettype none

// x y ^ z in three shares: the only non-linear gate of the prefix adder. No latency.
// Output share s reads no share s, and must be registered. Whatever the sharings of x and y, each
// sharing of z gives a different one of the result, which is thus as uniform and independent as z.
module chacha_ti_and #(
    parameter int Width = 32
) (
    input  wire logic [2:0][Width-1:0] x_i,
    input  wire logic [2:0][Width-1:0] y_i,
    input  wire logic [2:0][Width-1:0] z_i,
    output logic      [2:0][Width-1:0] r_o
);

  for (genvar share = 0; share < 3; share++) begin : gen_share
    chacha_ti_and_share #(
        .Width(Width)
    ) u_share (
        .x1_i(x_i[(share+1)%3]),
        .x2_i(x_i[(share+2)%3]),
        .y1_i(y_i[(share+1)%3]),
        .y2_i(y_i[(share+2)%3]),
        .z1_i(z_i[(share+1)%3]),
        .r_o (r_o[share])
    );
  end

endmodule

`default_nettype wire
