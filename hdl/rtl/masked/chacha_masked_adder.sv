`default_nettype none

// A 32-bit ripple-carry adder in shares, with a register for each carry. It uses Shares - 1 random
// bits an addition. The sharings of its operands must be uniform and independent.
//
// It works on its own copy of the operands, and clears that at the edge that takes the sum. The
// carry logic therefore never sees an operand change into the sum, which would expose the other.
module chacha_masked_adder
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter  scheme_e Scheme      = Threshold,
    parameter  bit      ZeroCarry   = 1'b0,
    parameter  bit      FreeRunning = 1'b0,
    localparam int      Shares      = shares_of(Scheme)
) (
    input  wire logic               clk_i,
    input  wire ripple_t            ripple_i,
    input  wire logic  [Shares-2:0] masks_i,
    input  wire word_t [Shares-1:0] a_i,
    input  wire word_t [Shares-1:0] b_i,
    output word_t      [Shares-1:0] sum_o
);

  // Written at `load`.
  (* keep = "true" *) word_t [Shares-1:0] augend_q;
  (* keep = "true" *) word_t [Shares-1:0] addend_q;
  // The carry into each bit. Bit 0 is written at `load`, and each other bit once, in its turn.
  (* keep = "true" *) word_t [Shares-1:0] carry_q;

  logic [Shares-1:0] carry_in;
  logic [Shares-1:0][Carries-1:0] low_a, low_b, low_c, carry_out;
  word_t [Shares-1:0] carry_d;
  logic [Carries-1:0] written;

  // A carry-in of all-zero shares is not uniform, and nor are the carries that follow from it.
  chacha_encoder #(
      .Shares(Shares),
      .Width (1)
  ) u_carry_in (
      .value_i (1'b0),
      .masks_i (ZeroCarry ? '0 : masks_i),
      .shares_o(carry_in)
  );

  assign written = FreeRunning ? '1 : ripple_i.carry;

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    assign low_a[share] = augend_q[share][Carries-1:0];
    assign low_b[share] = addend_q[share][Carries-1:0];
    assign low_c[share] = carry_q[share][Carries-1:0];
    assign carry_d[share] = {
      (written & carry_out[share]) | (~written & carry_q[share][Carries:1]),
      ripple_i.load ? carry_in[share] : carry_q[share][0]
    };
  end

  always_ff @(posedge clk_i) begin
    if (ripple_i.clear) begin
      augend_q <= '0;
      addend_q <= '0;
      carry_q  <= '0;
    end else begin
      if (ripple_i.load) augend_q <= a_i;
      if (ripple_i.load) addend_q <= b_i;
      carry_q <= carry_d;
    end
  end

  gating_t unused_gating;
  assign unused_gating = ripple_i.gating;

  if (Scheme == Threshold) begin : gen_threshold
    chacha_ti_carry #(.Width(Carries)) u_carry (.a_i(low_a), .b_i(low_b), .c_i(low_c), .r_o(carry_out));
    chacha_ti_xor u_sum (.a_i(augend_q), .b_i(addend_q), .c_i(carry_q), .r_o(sum_o));
  end else if (Scheme == LowCost) begin : gen_low_cost
    chacha_lc_carry #(.Width(Carries)) u_carry (
        .clk_i, .a_i(low_a), .b_i(low_b), .c_i(low_c), .r_o(carry_out));
    chacha_lc_xor3 u_sum (.clk_i, .a_i(augend_q), .b_i(addend_q), .c_i(carry_q), .r_o(sum_o));
  end else begin : gen_hardened
    chacha_lc_carry_once u_carry (
        .clk_i, .gating_i(ripple_i.gating), .a_i(low_a), .b_i(low_b), .c_i(low_c), .r_o(carry_out));
    assign sum_o = augend_q ^ addend_q ^ carry_q;
  end

endmodule

`default_nettype wire
