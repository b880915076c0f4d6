`default_nettype none

// AES's S-box in five stages, which takes a byte at every edge while `run_i` is high. Protected, it
// has two shares outside and three inside, and draws 36 random bits in a cycle.
//
// The inverse of (h, l) in a normal basis is (l, h) divided by its norm, h l + V (h + l)^2. The
// norm lies in the next smaller field, and is inverted in the same way:
//
//   stage  registers                                    fresh bits
//   1      x, the byte in the tower's basis             8, for a third share
//   2      its norm, in GF(2^4)                         8
//   3      the norm of that, in GF(2^2)                 4
//   4      the inverse of the norm of x                 8
//   5      the inverse of x                             8, since two shares are kept
//
// Either share of the input must reveal nothing alone. Every stage has one layer of multipliers,
// and stages 2 to 4 add a fresh sharing of 0. So each multiplier's operands are jointly uniform,
// and the output's sharing is independent of the input's.
module aes_sbox
  import aes_pkg::*;
#(
    parameter int Shares = 2
) (
    input  wire logic                   clk_i,
    input  wire logic                   run_i,
    input  wire logic [RandomBits-1:0]  random_i,
    input  wire logic [Shares-1:0][7:0] byte_i,
    output logic      [Shares-1:0][7:0] byte_o
);

  localparam int Inside = Shares == 1 ? 1 : 3;

  // The sharings of 0 that stages 2 to 5 add. Index 1 is a high half, and 0 a low half.
  logic [Inside-1:0][3:0] norm_masks;
  logic [Inside-1:0][1:0] small_norm_masks;
  logic [1:0][Inside-1:0][1:0] norm_inverse_masks;
  logic [1:0][Inside-1:0][3:0] inverse_masks;

  logic [Shares-1:0][7:0] in_tower, inverse;
  logic [Inside-1:0][7:0] x_d, x1_q, x2_q, x3_q, x4_q;
  logic [Inside-1:0][3:0] norm, norm3_q, norm_addend, norm_inverse;
  logic [Inside-1:0][1:0] small_norm, small_norm_addend, small_norm_inverse;
  logic [1:0][Inside-1:0][3:0] x1_half, x4_half, inverse_half;
  logic [1:0][Inside-1:0][1:0] norm_half, norm3_half, norm_inverse_half;

  for (genvar share = 0; share < Shares; share++) begin : gen_outside
    assign in_tower[share] = transform(ToTower, byte_i[share]);
    assign byte_o[share] = transform(FromTowerAffine, inverse[share]) ^ (share == 0 ? 8'h63 : '0);
  end

  if (Shares == 1) begin : gen_plain
    logic unused_random;
    assign unused_random = ^random_i;
    assign {norm_masks, small_norm_masks, norm_inverse_masks, inverse_masks} = '0;
    assign x_d = in_tower;
    assign inverse = inverse_half;
  end else if (Shares == 2) begin : gen_hybrid
    caesar_reshare #(
        .Width(8)
    ) u_reshare (
        .shares_i(in_tower),
        .mask_i  (random_i[7:0]),
        .shares_o(x_d)
    );
    assign norm_masks = {random_i[8+:4] ^ random_i[12+:4], random_i[8+:8]};
    assign small_norm_masks = {random_i[16+:2] ^ random_i[18+:2], random_i[16+:4]};
    for (genvar half = 0; half < 2; half++) begin : gen_half
      localparam int Low = 20 + 4 * half;
      assign norm_inverse_masks[half] = {random_i[Low+:2] ^ random_i[Low+2+:2], random_i[Low+:4]};
      // Shares 0 and 1 of the product hold this mask, so each share of the output holds it once.
      assign inverse_masks[half] = {{2{random_i[28+4*half+:4]}}, 4'd0};
      assign inverse[0][4*half+:4] = inverse_half[half][0];
      assign inverse[1][4*half+:4] = inverse_half[half][1] ^ inverse_half[half][2];
    end
  end else begin : gen_bad_shares
    $error("Shares must be 1 or 2");
  end

  for (genvar share = 0; share < Inside; share++) begin : gen_inside
    assign {x1_half[1][share], x1_half[0][share]} = x1_q[share];
    assign {x4_half[1][share], x4_half[0][share]} = x4_q[share];
    assign {norm_half[1][share], norm_half[0][share]} = norm[share];
    assign {norm3_half[1][share], norm3_half[0][share]} = norm3_q[share];
    assign norm_inverse[share] = {norm_inverse_half[1][share], norm_inverse_half[0][share]};
    assign norm_addend[share] =
        gf16_square_scale(x1_q[share][7:4] ^ x1_q[share][3:0]) ^ norm_masks[share];
    assign small_norm_addend[share] =
        gf4_scale(gf4_square(norm[share][3:2] ^ norm[share][1:0])) ^ small_norm_masks[share];
    assign small_norm_inverse[share] = gf4_square(small_norm[share]);
  end

  // The digit in a register's name is its stage.
  always_ff @(posedge clk_i) begin
    if (run_i) {x1_q, x2_q, x3_q, x4_q, norm3_q} <= {x_d, x1_q, x2_q, x3_q, norm};
  end

  aes_multiplier #(
      .Shares(Inside),
      .Width (4)
  ) u_norm (
      .clk_i,
      .run_i,
      .x_i(x1_half[1]),
      .y_i(x1_half[0]),
      .z_i(norm_addend),
      .r_o(norm)
  );

  aes_multiplier #(
      .Shares(Inside),
      .Width (2)
  ) u_small_norm (
      .clk_i,
      .run_i,
      .x_i(norm_half[1]),
      .y_i(norm_half[0]),
      .z_i(small_norm_addend),
      .r_o(small_norm)
  );

  for (genvar half = 0; half < 2; half++) begin : gen_half
    aes_multiplier #(
        .Shares(Inside),
        .Width (2)
    ) u_norm_inverse (
        .clk_i,
        .run_i,
        .x_i(small_norm_inverse),
        .y_i(norm3_half[1-half]),
        .z_i(norm_inverse_masks[half]),
        .r_o(norm_inverse_half[half])
    );

    aes_multiplier #(
        .Shares(Inside),
        .Width (4)
    ) u_inverse (
        .clk_i,
        .run_i,
        .x_i(norm_inverse),
        .y_i(x4_half[1-half]),
        .z_i(inverse_masks[half]),
        .r_o(inverse_half[half])
    );
  end

endmodule

`default_nettype wire
