`default_nettype none

// One line of a quarter round: a += b; d ^= a; d <<<= n (Pfau et al., Figure 2).
//
// The words leave in the order c, d, a, b, so the same cell serves the next line, and four in a
// row restore the order. `Depth` registers follow the adder, for retiming to spread.
module chacha_pfau_arx
  import chacha_pkg::*;
#(
    parameter int Depth    = 1,
    parameter int Rotation = 0   // a fixed distance is wiring; 0 builds a multiplexer for `line_i`
) (
    input  wire logic       clk_i,
    input  wire logic       advance_i,
    input  wire quarter_t   words_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  wire logic [1:0] line_i,     // of the words that are leaving
    /* verilator lint_on UNUSEDSIGNAL */
    output quarter_t        words_o
);

  quarter_t [Depth-1:0] words_q;
  word_t a, b, c, d;
  word_t sum, mixed, rotated;

  assign sum = words_i[0] + words_i[1];

  always_ff @(posedge clk_i) begin
    if (advance_i) words_q <= (128 * Depth)'({words_q, words_i[3:1], sum});
  end

  assign {d, c, b, a} = words_q[Depth-1];
  assign mixed = d ^ a;

  if (Rotation != 0) begin : gen_fixed
    assign rotated = {mixed[31-Rotation:0], mixed[31-:Rotation]};
  end else begin : gen_run_time
    word_t by16, by12, by8, by7;

    assign by16 = {mixed[15:0], mixed[31:16]};
    assign by12 = {mixed[19:0], mixed[31:20]};
    assign by8 = {mixed[23:0], mixed[31:24]};
    assign by7 = {mixed[24:0], mixed[31:25]};
    assign rotated = line_i[1] ? (line_i[0] ? by7 : by8) : (line_i[0] ? by12 : by16);
  end

  assign words_o = {b, a, rotated, c};

endmodule

`default_nettype wire
