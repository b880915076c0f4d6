`default_nettype none

// From two shares to three, with a fresh bit for each bit. No latency. A uniform sharing stays
// uniform. Unless its output is registered, a glitch can bring both of the first shares together.
(* keep_hierarchy = "yes" *)
module caesar_reshare #(
    parameter int Width = 8
) (
    input  wire logic [1:0][Width-1:0] shares_i,
    input  wire logic      [Width-1:0] mask_i,
    output logic      [2:0][Width-1:0] shares_o
);

  assign shares_o = {mask_i, shares_i[1], shares_i[0] ^ mask_i};

endmodule

`default_nettype wire
