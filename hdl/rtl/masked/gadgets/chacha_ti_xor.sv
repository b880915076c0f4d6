`default_nettype none

// a ^ b ^ c in three shares: Eq. 6 of the thesis. Tie c to zero for two operands.
// No latency and no randomness. Output share s reads no share s, and must be registered.
(* keep_hierarchy = "yes" *)
module chacha_ti_xor #(
    parameter int Width = 32
) (
    input  wire logic [2:0][Width-1:0] a_i,
    input  wire logic [2:0][Width-1:0] b_i,
    input  wire logic [2:0][Width-1:0] c_i,
    output logic      [2:0][Width-1:0] r_o
);

  assign r_o[0] = a_i[1] ^ b_i[2] ^ c_i[1];
  assign r_o[1] = a_i[2] ^ b_i[0] ^ c_i[2];
  assign r_o[2] = a_i[0] ^ b_i[1] ^ c_i[0];

endmodule

`default_nettype wire
