`default_nettype none

// Either of two quadratic permutations of four bits, G and F, for which PRESENT's S-box is
// F(G(x)) ^ 0xc. Both take 0 to 0. Word b holds bit b of every S-box.
module present_quadratic #(
    parameter int Count = 16,
    parameter bit IsF   = 1'b0
) (
    input  wire logic [3:0][Count-1:0] x_i,
    output logic      [3:0][Count-1:0] y_o
);

  logic [Count-1:0] a, b, c, d;

  assign {d, c, b, a} = x_i;

  if (IsF) begin : gen_f
    assign y_o = {(a | b) ^ d, a ^ b ^ (~b & (c ^ d)), (a & ~b) ^ d, (b & ~c) ^ d};
  end else begin : gen_g
    assign y_o = {c ^ d ^ (a & (b ^ c)), b ^ c, a ^ (b & c) ^ (d & (b ^ c)), a ^ b ^ c};
  end

endmodule

`default_nettype wire
