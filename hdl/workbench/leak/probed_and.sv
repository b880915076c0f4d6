// Holds the shares of a and b in registers, as the circuit around a masked AND would.
module probed_and (
    input  logic       clk_i,
    input  logic [7:0] a0_i, a1_i,
    input  logic [7:0] b0_i, b1_i,
    input  logic [7:0] random_i,  // new in every cycle
    output logic [7:0] q0_o, q1_o
);

  logic [7:0] a0_q, a1_q, b0_q, b1_q;

  always_ff @(posedge clk_i) {a0_q, a1_q, b0_q, b1_q} <= {a0_i, a1_i, b0_i, b1_i};

  masked_and u_and (
      .clk_i,
      .a0_i(a0_q),
      .a1_i(a1_q),
      .b0_i(b0_q),
      .b1_i(b1_q),
      .random_i,
      .q0_o,
      .q1_o
  );

endmodule
