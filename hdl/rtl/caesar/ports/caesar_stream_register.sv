`default_nettype none

// One register in a stream with valid and ready. It passes a word in every cycle, one cycle late.
module caesar_stream_register #(
    parameter int Width = 32
) (
    input  wire logic             clk_i,
    input  wire logic             rst_ni,
    input  wire logic [Width-1:0] data_i,
    input  wire logic             valid_i,
    output logic                  ready_o,
    output logic      [Width-1:0] data_o,
    output logic                  valid_o,
    input  wire logic             ready_i
);

  logic [Width-1:0] word_q;
  logic full_q;

  assign ready_o = !full_q || ready_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) full_q <= 1'b0;
    else if (ready_o) full_q <= valid_i;
  end

  always_ff @(posedge clk_i) begin
    if (ready_o && valid_i) word_q <= data_i;
  end

  assign data_o  = word_q;
  assign valid_o = full_q;

endmodule

`default_nettype wire
