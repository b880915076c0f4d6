`default_nettype none

// Recombines shares. Only ciphertext may reach it, and only from a register.
(* keep_hierarchy = "yes" *)
module chacha_decoder #(
    parameter int Shares = 3,
    parameter int Width  = 32
) (
    input  wire logic [Shares-1:0][Width-1:0] shares_i,
    output logic                  [Width-1:0] value_o
);

  always_comb begin : recombine
    value_o = '0;
    for (int share = 0; share < Shares; share++) value_o ^= shares_i[share];
  end

endmodule

`default_nettype wire
