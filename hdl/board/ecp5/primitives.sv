`default_nettype none

// The parts of two ECP5 primitives that `chacha_clocks` uses. Yosys has their whole declarations,
// but read_slang cannot set the parameters of those.

(* blackbox *)
module EHXPLLL #(
    parameter int CLKI_DIV     = 1,
    parameter int CLKFB_DIV    = 1,
    parameter     FEEDBK_PATH  = "CLKOP",
    parameter     CLKOP_ENABLE = "ENABLED",
    parameter int CLKOP_DIV    = 8,
    parameter int CLKOP_CPHASE = 0,
    parameter     CLKOS_ENABLE = "DISABLED",
    parameter int CLKOS_DIV    = 8,
    parameter int CLKOS_CPHASE = 0
) (
    input  wire CLKI, CLKFB, RST, STDBY, PLLWAKESYNC, ENCLKOP,
    input  wire PHASESEL0, PHASESEL1, PHASEDIR, PHASESTEP, PHASELOADREG,
    output wire CLKOP, CLKOS, LOCK
);
endmodule

(* blackbox *)
module DCCA (
    input  wire CLKI, CE,
    output wire CLKO
);
endmodule

`default_nettype wire
