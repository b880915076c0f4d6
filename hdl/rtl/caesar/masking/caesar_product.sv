`default_nettype none

// One share of x times one share of y, and a mask. No latency; its output must be registered.
// No other share is a port, so no synthesis tool can bring one in.
(* keep_hierarchy = "yes" *)
module caesar_product #(
    parameter int Width = 8
) (
    input  wire logic [Width-1:0] x_i,
    input  wire logic [Width-1:0] y_i,
    input  wire logic [Width-1:0] mask_i,
    output logic      [Width-1:0] z_o
);

  assign z_o = (x_i & y_i) ^ mask_i;

endmodule

`default_nettype wire
