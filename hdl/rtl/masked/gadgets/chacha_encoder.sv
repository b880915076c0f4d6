`default_nettype none

// Splits a value into shares: Eq. 10 of the thesis with three, Eq. 16 with two.
// No latency. It uses up Shares - 1 random bits for each bit, and its output must be registered.
(* keep_hierarchy = "yes" *)
module chacha_encoder #(
    parameter int Shares = 3,
    parameter int Width  = 32
) (
    input  wire logic             [Width-1:0] value_i,
    input  wire logic [Shares-2:0][Width-1:0] masks_i,
    output logic      [Shares-1:0][Width-1:0] shares_o
);

  logic [Width-1:0] masked;

  always_comb begin : apply_masks
    masked = value_i;
    for (int mask = 0; mask < Shares - 1; mask++) masked ^= masks_i[mask];
  end

  assign shares_o = {masks_i, masked};

endmodule

`default_nettype wire
