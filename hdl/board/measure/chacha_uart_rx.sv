`default_nettype none

// Receives 8 data bits, no parity and one stop bit. A byte with no stop bit is dropped.
module chacha_uart_rx #(
    parameter int BitCycles = 217
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       line_i,
    output logic            valid_o,  // for one cycle
    output logic      [7:0] byte_o
);

  typedef logic [$clog2(BitCycles)-1:0] timer_t;
  localparam logic [3:0] FrameBits = 4'd10;

  logic [2:0] line_q;  // two bits synchronise the line, and the third finds its falling edge
  timer_t timer_q;
  logic [3:0] bits_left_q;
  logic [7:0] byte_q;
  logic valid_q;
  logic level;

  assign level = line_q[1];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      line_q      <= '1;
      timer_q     <= '0;
      bits_left_q <= '0;
      byte_q      <= '0;
      valid_q     <= 1'b0;
    end else begin
      line_q  <= {line_q[1:0], line_i};
      valid_q <= 1'b0;
      if (bits_left_q == '0) begin
        // Half a bit from the edge, so that each bit is read at its middle.
        timer_q <= timer_t'(BitCycles / 2 - 1);
        if (line_q[2] && !level) bits_left_q <= FrameBits;
      end else if (timer_q != '0) begin
        timer_q <= timer_q - 1'b1;
      end else begin
        timer_q     <= timer_t'(BitCycles - 1);
        bits_left_q <= bits_left_q - 1'b1;
        if (bits_left_q == FrameBits && level) bits_left_q <= '0;  // a glitch, not a start bit
        if (bits_left_q == 4'd1) valid_q <= level;
        else byte_q <= {level, byte_q[7:1]};
      end
    end
  end

  assign valid_o = valid_q;
  assign byte_o  = byte_q;

endmodule

`default_nettype wire
