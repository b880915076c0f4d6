`default_nettype none
`include "chacha_design.svh"

// Clocks on an Artix-7, from a 100 MHz oscillator.
//
// The slow clock is the fast one with pulses left out, by a global buffer beside the fast one's.
// Their rising edges therefore coincide, and it can be slower than any output of the MMCM.
module chacha_clocks #(
    parameter int Mhz = 100
) (
    input  wire logic oscillator_i,
    input  wire logic slow_enable_i,
    output logic      clk_o,
    output logic      clk_slow_o,
    output logic      locked_o
);

  localparam int VcoMhz = 1200;

  if (Mhz < 10 || Mhz > 300 || VcoMhz % Mhz != 0) begin : gen_bad_clock
    $error("MHZ must divide 1200, and be from 10 to 300");
  end

  logic feedback, unbuffered;

  MMCME2_BASE #(
      .CLKIN1_PERIOD  (10.0),
      .DIVCLK_DIVIDE  (1),
      .CLKFBOUT_MULT_F(12.0),
      .CLKOUT1_DIVIDE (VcoMhz / Mhz)
  ) u_mmcm (
      .CLKIN1  (oscillator_i),
      .CLKFBIN (feedback),
      .RST     (1'b0),
      .PWRDWN  (1'b0),
      .CLKFBOUT(feedback),
      .CLKOUT1 (unbuffered),
      .LOCKED  (locked_o)
  );

  BUFG u_fast (
      .I(unbuffered),
      .O(clk_o)
  );

`ifdef CHACHA_TWO_CLOCKS
  BUFGCE u_slow (
      .I (unbuffered),
      .CE(slow_enable_i),
      .O (clk_slow_o)
  );
`else
  assign clk_slow_o = 1'b0;
`endif

endmodule

`default_nettype wire
