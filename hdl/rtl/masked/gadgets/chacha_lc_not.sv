`default_nettype none

// ~x in two shares: share 0 is flipped. No latency.
module chacha_lc_not #(
    parameter int Width = 32
) (
    input  wire logic [1:0][Width-1:0] x_i,
    output logic      [1:0][Width-1:0] z_o
);

  assign z_o = {x_i[1], ~x_i[0]};

endmodule

`default_nettype wire
