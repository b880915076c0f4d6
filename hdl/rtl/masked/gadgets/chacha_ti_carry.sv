`default_nettype none

// A full adder's carry in three shares: Eq. 9 of the thesis.
// No latency and no randomness. The sharings of a, b and c must be uniform and independent.
// Output share s reads no share s, and must be registered.
module chacha_ti_carry #(
    parameter int Width = 32
) (
    input  wire logic [2:0][Width-1:0] a_i,
    input  wire logic [2:0][Width-1:0] b_i,
    input  wire logic [2:0][Width-1:0] c_i,
    output logic      [2:0][Width-1:0] r_o
);

  for (genvar share = 0; share < 3; share++) begin : gen_share
    chacha_ti_carry_share #(
        .Width(Width)
    ) u_share (
        .a1_i(a_i[(share+1)%3]),
        .a2_i(a_i[(share+2)%3]),
        .b1_i(b_i[(share+1)%3]),
        .b2_i(b_i[(share+2)%3]),
        .c1_i(c_i[(share+1)%3]),
        .c2_i(c_i[(share+2)%3]),
        .r_o (r_o[share])
    );
  end

endmodule

`default_nettype wire
