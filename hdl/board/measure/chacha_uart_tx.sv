`default_nettype none

// Sends 8 data bits, no parity and one stop bit.
module chacha_uart_tx #(
    parameter int BitCycles = 217
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       valid_i,
    input  wire logic [7:0] byte_i,
    output logic            ready_o,  // the line is at rest, and the next edge takes a valid byte
    output logic            line_o
);

  typedef logic [$clog2(BitCycles)-1:0] timer_t;

  timer_t timer_q;
  logic [3:0] bits_left_q;
  logic [8:0] frame_q;

  assign ready_o = bits_left_q == '0;
  assign line_o  = frame_q[0];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      timer_q     <= timer_t'(BitCycles - 1);
      bits_left_q <= '0;
      frame_q     <= '1;
    end else if (ready_o) begin
      if (valid_i) begin
        bits_left_q <= 4'd10;
        frame_q     <= {byte_i, 1'b0};
      end
    end else if (timer_q != '0) begin
      timer_q <= timer_q - 1'b1;
    end else begin
      timer_q     <= timer_t'(BitCycles - 1);
      bits_left_q <= bits_left_q - 1'b1;
      frame_q     <= {1'b1, frame_q[8:1]};
    end
  end

endmodule

`default_nettype wire
