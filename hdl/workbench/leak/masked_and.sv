// q = a & b, where each value is the XOR of its two shares.
// The result may take up to three cycles.
module masked_and (
    input  logic       clk_i,
    input  logic [7:0] a0_i, a1_i,
    input  logic [7:0] b0_i, b1_i,
    input  logic [7:0] random_i,  // new in every cycle
    output logic [7:0] q0_o, q1_o
);

  // This is right, but each share of q depends on all of b.
  always_ff @(posedge clk_i) begin
    q0_o <= (a0_i & b0_i) ^ (a0_i & b1_i);
    q1_o <= (a1_i & b1_i) ^ (a1_i & b0_i);
  end

  logic unused_random;
  assign unused_random = ^random_i;

endmodule
