`default_nettype none

// A quarter round in shares, on one adder and one XOR bank. Every gadget's result is registered
// before the next gadget reads it. `chacha_quarter_control` gives the enables.
module chacha_quarter_masked
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter  scheme_e Scheme      = Threshold,
    parameter  bit      ZeroCarry   = 1'b0,
    parameter  bit      FreeRunning = 1'b0,
    localparam int      Shares      = shares_of(Scheme)
) (
    input  wire logic                  clk_i,
    input  wire logic     [       1:0] line_i,
    input  wire logic                  load_i,
    input  wire ripple_t               ripple_i,
    input  wire logic                  sum_i,
    input  wire logic                  mix_i,
    input  wire logic                  rotate_i,
    input  wire logic     [Shares-2:0] masks_i,
    input  wire quarter_t [Shares-1:0] words_i,
    output quarter_t      [Shares-1:0] words_o
);

  (* keep = "true" *) word_t [Shares-1:0] a_q;
  (* keep = "true" *) word_t [Shares-1:0] b_q;
  (* keep = "true" *) word_t [Shares-1:0] c_q;
  (* keep = "true" *) word_t [Shares-1:0] d_q;
  (* keep = "true" *) word_t [Shares-1:0] mixed_q;

  word_t [Shares-1:0] a, b, c, d, augend, sum, mixed, b_rotated, d_rotated;

  // Lines 0 and 2 are a += b, d ^= a; lines 1 and 3 are c += d, b ^= c.
  logic on_cb, second_half;
  assign {second_half, on_cb} = line_i;
  assign augend = on_cb ? c_q : a_q;

  chacha_masked_adder #(
      .Scheme     (Scheme),
      .ZeroCarry  (ZeroCarry),
      .FreeRunning(FreeRunning)
  ) u_adder (
      .clk_i,
      .ripple_i,
      .masks_i,
      .a_i  (augend),
      .b_i  (on_cb ? d_q : b_q),
      .sum_o(sum)
  );

  // A low-cost XOR keeps the mask of its first operand, so that is the word being replaced.
  chacha_masked_xor #(
      .Scheme(Scheme)
  ) u_xor (
      .clk_i,
      .x_i(on_cb ? b_q : d_q),
      .y_i(augend),
      .z_o(mixed)
  );

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    word_t word;
    assign word = mixed_q[share];
    assign b_rotated[share] = second_half ? {word[24:0], word[31:25]} : {word[19:0], word[31:20]};
    assign d_rotated[share] = second_half ? {word[23:0], word[31:24]} : {word[15:0], word[31:16]};
    assign {d[share], c[share], b[share], a[share]} = words_i[share];
    assign words_o[share] = {d_q[share], c_q[share], b_q[share], a_q[share]};
  end

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      {d_q, c_q, b_q, a_q} <= {d, c, b, a};
    end else begin
      if (sum_i && !on_cb) a_q <= sum;
      if (sum_i && on_cb) c_q <= sum;
      if (rotate_i && !on_cb) d_q <= d_rotated;
      if (rotate_i && on_cb) b_q <= b_rotated;
    end
    if (mix_i) mixed_q <= mixed;
  end

endmodule

`default_nettype wire
