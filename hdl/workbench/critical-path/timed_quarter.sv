// Puts registers on both sides of the quarter round, so that every path through it is timed.
module timed_quarter (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [127:0] words_i,  // a, b, c and d, with a highest
    output logic [127:0] words_o,
    output logic         done_o
);

  logic [127:0] words_q, result;
  logic start_q, done;

  slow_quarter u_quarter (
      .clk_i,
      .rst_ni,
      .start_i(start_q),
      .words_i(words_q),
      .words_o(result),
      .done_o (done)
  );

  always_ff @(posedge clk_i) begin
    words_q <= words_i;
    start_q <= rst_ni && start_i;
    words_o <= result;
    done_o  <= rst_ni && done;
  end

endmodule
