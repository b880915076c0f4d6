`default_nettype none

// Counts off a segment's bytes, a lane at a time. Its flags are registers, since every handshake
// waits for them.
module caesar_countdown
  import caesar_cipher_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        load_i,
    input  wire logic [15:0] bytes_i,
    input  wire logic        step_i,
    output logic      [15:0] bytes_o,        // left; it means nothing once the last lane has gone
    output logic             is_last_o,      // no lane follows this one
    output logic             is_empty_o,     // not even this one
    output logic             is_odd_byte_o   // this is a lane of two bytes, with only one left
);

  logic [15:0] bytes_q;
  logic is_last_q, is_empty_q;

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      bytes_q    <= bytes_i;
      is_last_q  <= bytes_i <= 16'(LaneBytes);
      is_empty_q <= bytes_i == '0;
    end else if (step_i) begin
      bytes_q    <= bytes_q - 16'(LaneBytes);
      is_last_q  <= is_last_q || bytes_q <= 16'(2 * LaneBytes);
      is_empty_q <= is_last_q;
    end
  end

  assign bytes_o = bytes_q;
  assign is_last_o = is_last_q;
  assign is_empty_o = is_empty_q;
  assign is_odd_byte_o = LaneBytes == 2 && is_last_q && bytes_q[0];

endmodule

`default_nettype wire
