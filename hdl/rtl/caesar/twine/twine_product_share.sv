`default_nettype none

// Share s of a product in GF(16), from shares s and s + 1 of its factors:
//   z[s] = (x[s] ^ x[s+1]) (y[s] ^ y[s+1]) ^ x[s+1] y[s+1].
// No latency, and the three shares are not uniform. The third share is not a port, so no synthesis
// can bring it in.
(* keep_hierarchy = "yes" *)
module twine_product_share #(
    parameter int Count = 10
) (
    input  wire logic [3:0][Count-1:0] own_x_i,
    input  wire logic [3:0][Count-1:0] next_x_i,
    input  wire logic [3:0][Count-1:0] own_y_i,
    input  wire logic [3:0][Count-1:0] next_y_i,
    output logic      [3:0][Count-1:0] z_o
);

  logic [3:0][Count-1:0] of_both, of_next;

  twine_product #(
      .Count(Count)
  ) u_both (
      .x_i(own_x_i ^ next_x_i),
      .y_i(own_y_i ^ next_y_i),
      .z_o(of_both)
  );
  twine_product #(
      .Count(Count)
  ) u_next (
      .x_i(next_x_i),
      .y_i(next_y_i),
      .z_o(of_next)
  );

  assign z_o = of_both ^ of_next;

endmodule

`default_nettype wire
