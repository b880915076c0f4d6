`default_nettype none

// x ^ y in a scheme's shares. The result is ready for the edge that ends `xor_cycles`.
module chacha_masked_xor
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter  scheme_e Scheme = Threshold,
    localparam int      Shares = shares_of(Scheme)
) (
    input  wire logic               clk_i,
    input  wire word_t [Shares-1:0] x_i,
    input  wire word_t [Shares-1:0] y_i,
    output word_t      [Shares-1:0] z_o
);

  logic unused_clock;
  assign unused_clock = clk_i;

  if (Scheme == Threshold) begin : gen_threshold
    chacha_ti_xor u_xor (.a_i(x_i), .b_i(y_i), .c_i('0), .r_o(z_o));
  end else if (Scheme == LowCost) begin : gen_low_cost
    chacha_lc_xor u_xor (.clk_i, .x_i, .y_i, .z_o);
  end else begin : gen_hardened
    assign z_o = x_i ^ y_i;
  end

endmodule

`default_nettype wire
