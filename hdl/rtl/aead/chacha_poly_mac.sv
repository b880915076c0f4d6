`default_nettype none

// One multiply-accumulate unit: one limb of Horner's rule, sum = sum * 2^DigitBits + r * digit.
//
// What overflows the limb stays in the register, and joins the next unit's limb a cycle later. So
// no carry crosses a unit while it multiplies.
module chacha_poly_mac #(
    parameter  int LimbBits  = 32,
    parameter  int DigitBits = 7,
    localparam int CarryBits = DigitBits + 1
) (
    input  wire logic                 clk_i,
    input  wire logic                 clear_i,
    input  wire logic                 step_i,
    input  wire logic [         27:0] r_i,      // clamping clears the top four bits of each word
    input  wire logic [DigitBits-1:0] digit_i,
    input  wire logic [CarryBits+2:0] carry_i,  // wide enough for five times a carry
    output logic      [ LimbBits-1:0] limb_o,
    output logic      [CarryBits-1:0] carry_o
);

  // The limb and its carry are little more than 2^LimbBits, and r is below 2^28, so the sum is
  // below 2^(LimbBits + DigitBits + 1).
  typedef logic [CarryBits+LimbBits-1:0] sum_t;

  sum_t sum_q, product;
  logic [LimbBits:0] carried;

  assign {carry_o, limb_o} = sum_q;
  assign carried = {1'b0, limb_o} + (LimbBits + 1)'(carry_i);
  assign product = sum_t'(r_i) * sum_t'(digit_i);

  always_ff @(posedge clk_i) begin
    if (clear_i) sum_q <= '0;
    else if (step_i) sum_q <= {carried, DigitBits'(0)} + product;
  end

endmodule

`default_nettype wire
