`default_nettype none
`include "chacha_design.svh"

// Clocks on an ECP5, from a 25 MHz oscillator.
//
// The slow clock is the fast one with pulses left out, by a global buffer beside the fast one's.
// Their rising edges therefore coincide, and it can be slower than any output of the PLL.
module chacha_clocks #(
    parameter int Mhz = 25
) (
    input  wire logic oscillator_i,
    input  wire logic slow_enable_i,
    output logic      clk_o,
    output logic      clk_slow_o,
    output logic      locked_o
);

  localparam int OscillatorMhz = 25;
  localparam int VcoMhz = 600;

  if (Mhz < 5 || Mhz > 200 || VcoMhz % Mhz != 0) begin : gen_bad_clock
    $error("MHZ must divide 600, and be from 5 to 200");
  end

  localparam int FeedbackDivider = VcoMhz / OscillatorMhz;
  localparam int Divider = VcoMhz / Mhz;

  logic feedback, unbuffered;

  // The loop filter's settings are those that Project Trellis's ecppll gives every PLL.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .CLKI_DIV    (1),
      .CLKFB_DIV   (1),
      .FEEDBK_PATH ("CLKOP"),
      .CLKOP_ENABLE("ENABLED"),
      .CLKOP_DIV   (FeedbackDivider),
      .CLKOP_CPHASE(FeedbackDivider - 1),
      .CLKOS_ENABLE("ENABLED"),
      .CLKOS_DIV   (Divider),
      .CLKOS_CPHASE(Divider - 1)
  ) u_pll (
      .CLKI        (oscillator_i),
      .CLKFB       (feedback),
      .RST         (1'b0),
      .STDBY       (1'b0),
      .PHASESEL0   (1'b0),
      .PHASESEL1   (1'b0),
      .PHASEDIR    (1'b1),
      .PHASESTEP   (1'b1),
      .PHASELOADREG(1'b1),
      .PLLWAKESYNC (1'b0),
      .ENCLKOP     (1'b0),
      .CLKOP       (feedback),
      .CLKOS       (unbuffered),
      .LOCK        (locked_o)
  );

  DCCA u_fast (
      .CLKI(unbuffered),
      .CE  (1'b1),
      .CLKO(clk_o)
  );

`ifdef CHACHA_TWO_CLOCKS
  DCCA u_slow (
      .CLKI(unbuffered),
      .CE  (slow_enable_i),
      .CLKO(clk_slow_o)
  );
`else
  assign clk_slow_o = 1'b0;
`endif

endmodule

`default_nettype wire
