`default_nettype none

// CLOC's one decision on data: the first encryption x takes the tweak h if the first bit b of the
// associated data is set. With T for the shift by a quarter, h(x) = x ^ T(x), so y = x ^ b T(x).
//
// `take_i` stores b. Once x holds, `choose_i` comes for each quarter, and then y is ready. After
// `forget_i`, y is x. The shares of b must be independent of those of x; those of y are uniform.
// Two shares draw a fresh bit for each bit of x, and three draw none. If `Branches`, b is unmasked
// and selects, as in section 2.6 of Diehl et al., and that leaks it.
module cloc_first_bit
  import cloc_silc_pkg::*;
#(
    parameter  int Shares      = 1,
    parameter  bit Branches    = 1'b0,
    localparam int QuarterBits = BlockBits / 4
) (
    input  wire logic                     clk_i,
    input  wire logic   [QuarterBits-1:0] random_i,
    input  wire logic                     take_i,
    input  wire logic   [     Shares-1:0] bit_i,
    input  wire logic                     choose_i,
    input  wire logic   [            1:0] quarter_i,
    input  wire logic                     forget_i,
    input  wire block_t [     Shares-1:0] block_i,
    output block_t      [     Shares-1:0] block_o
);

  logic [Shares-1:0] bit_q;
  block_t [Shares-1:0] shifted;
  logic unused_by_some;

  assign unused_by_some = ^{random_i, choose_i, quarter_i};

  always_ff @(posedge clk_i) begin
    if (forget_i) bit_q <= '0;
    else if (take_i) bit_q <= bit_i;
  end

  for (genvar share = 0; share < Shares; share++) begin : gen_shift
    assign shifted[share] = shift_words(block_i[share], QuarterBits, 1);
  end

  if (Shares == 1) begin : gen_plain
    assign block_o = bit_q ? block_i ^ shifted : block_i;
  end else if (Branches) begin : gen_branch
    logic unmasked_bit_q;  // the first bit of the associated data, with no mask

    always_ff @(posedge clk_i) if (choose_i || forget_i) unmasked_bit_q <= choose_i && ^bit_q;
    assign block_o = unmasked_bit_q ? block_i ^ shifted : block_i;
  end else if (Shares == 2) begin : gen_two_shares
    // Each share of x meets the other share of b behind a mask and a register.
    for (genvar share = 0; share < 2; share++) begin : gen_share
      logic [3:0][QuarterBits-1:0] crossed_d, crossed_q;
      block_t own;

      caesar_product #(
          .Width(BlockBits)
      ) u_own (
          .x_i   ({BlockBits{bit_q[share]}}),
          .y_i   (shifted[share]),
          .mask_i(block_i[share]),
          .z_o   (own)
      );
      caesar_product #(
          .Width(BlockBits)
      ) u_crossed (
          .x_i   ({BlockBits{bit_q[1-share]}}),
          .y_i   (shifted[share]),
          .mask_i({4{random_i}}),
          .z_o   (crossed_d)
      );

      always_ff @(posedge clk_i) begin
        for (int quarter = 0; quarter < 4; quarter++) begin
          if (forget_i) crossed_q[quarter] <= '0;
          else if (choose_i && quarter_i == 2'(quarter)) crossed_q[quarter] <= crossed_d[quarter];
        end
      end

      assign block_o[share] = own ^ crossed_q;
    end
  end else begin : gen_three_shares
    // For given shares of b this is the linear map 1 + M T, with M a 3 x 3 matrix of bits. T has
    // order 15, which no eigenvalue of M has, so the map is invertible and keeps sharings uniform.
    for (genvar share = 0; share < 3; share++) begin : gen_share
      chacha_ti_and_share #(
          .Width(BlockBits)
      ) u_share (
          .x1_i({BlockBits{bit_q[share]}}),
          .x2_i({BlockBits{bit_q[(share+1)%3]}}),
          .y1_i(shifted[share]),
          .y2_i(shifted[(share+1)%3]),
          .z1_i(block_i[share]),
          .r_o (block_o[share])
      );
    end
  end

endmodule

`default_nettype wire
