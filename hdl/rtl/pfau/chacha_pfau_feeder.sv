`default_nettype none

// Gives a memory core the initial matrix, a column at a time.
module chacha_pfau_feeder
  import chacha_pkg::*;
(
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   flush_i,
    input  wire logic   take_i,
    input  wire state_t matrix_i,
    output quarter_t    column_o,
    output logic        started_o   // the last column is being taken
);

  logic [1:0] column_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) column_q <= '0;
    else if (flush_i) column_q <= '0;
    else if (take_i) column_q <= column_q + 1'b1;
  end

  for (genvar row = 0; row < 4; row++) begin : gen_row
    quarter_t words;

    assign words = matrix_i[4*row+:4];
    assign column_o[row] = words[column_q];
  end

  assign started_o = take_i && column_q == 2'd3;

endmodule

`default_nettype wire
