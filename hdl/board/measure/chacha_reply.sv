`default_nettype none

// Sends one character, or a word's four bytes in hex.
module chacha_reply
  import chacha_measure_pkg::*;
#(
    parameter int BitCycles = 217
) (
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic        valid_i,  // for one cycle; the other inputs hold until `done_o`
    input  wire logic        hex_i,    // otherwise the character is the low byte of `word_i`
    input  wire logic [31:0] word_i,
    output logic             done_o,   // the last stop bit has ended
    output logic             line_o
);

  logic [3:0] left_q;
  logic busy_q;
  logic [7:0][3:0] digits;
  logic [3:0] digit;
  logic [7:0] digit_character;
  logic ready;

  assign digits = line_order(word_i);
  assign digit = digits[left_q[2:0]-3'd1];
  assign digit_character = digit < 4'd10 ? {4'h3, digit} : {4'h6, digit - 4'd9};
  assign done_o = busy_q && left_q == '0 && ready;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      left_q <= '0;
      busy_q <= 1'b0;
    end else if (valid_i) begin
      left_q <= hex_i ? 4'd8 : 4'd1;
      busy_q <= 1'b1;
    end else if (ready) begin
      if (left_q != '0) left_q <= left_q - 1'b1;
      else busy_q <= 1'b0;
    end
  end

  chacha_uart_tx #(
      .BitCycles(BitCycles)
  ) u_uart (
      .clk_i,
      .rst_ni,
      .valid_i(left_q != '0),
      .byte_i (hex_i ? digit_character : word_i[7:0]),
      .ready_o(ready),
      .line_o
  );

endmodule

`default_nettype wire
