`default_nettype none

// Waits for a number of microseconds. Its registers do not toggle unless it is running.
module chacha_delay #(
    parameter int Mhz          = 25,
    parameter int Microseconds = 1000
) (
    input  wire logic clk_i,
    input  wire logic run_i,
    output logic      over_o  // stays high until `run_i` falls
);

  localparam longint Cycles = longint'(Mhz) * longint'(Microseconds);
  localparam int Bits = $clog2(Cycles + 2);

  // Counts down through zero, so that the sign bit is the answer.
  logic [Bits:0] left_q;

  assign over_o = left_q[Bits];

  always_ff @(posedge clk_i) begin
    if (!run_i) left_q <= Cycles[Bits:0];
    else if (!over_o) left_q <= left_q - 1'b1;
  end

endmodule

`default_nettype wire
