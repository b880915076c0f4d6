`default_nettype none

// Share s of a quadratic function Q with Q(0) = 0, from shares s and s + 1 of its input:
//   y[s] = Q(x[s] ^ x[s+1]) ^ Q(x[s+1]).
// No latency, and no randomness. The third share is not a port, so no synthesis can bring it in.
(* keep_hierarchy = "yes" *)
module present_quadratic_share #(
    parameter int Count = 16,
    parameter bit IsF   = 1'b0
) (
    input  wire logic [3:0][Count-1:0] own_i,
    input  wire logic [3:0][Count-1:0] next_i,
    output logic      [3:0][Count-1:0] y_o
);

  logic [3:0][Count-1:0] of_both, of_next;

  present_quadratic #(
      .Count(Count),
      .IsF  (IsF)
  ) u_both (
      .x_i(own_i ^ next_i),
      .y_o(of_both)
  );
  present_quadratic #(
      .Count(Count),
      .IsF  (IsF)
  ) u_next (
      .x_i(next_i),
      .y_o(of_next)
  );

  assign y_o = of_both ^ of_next;

endmodule

`default_nettype wire
