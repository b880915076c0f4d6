// A quarter round in one long cycle. The words stay on words_i
// from start_i on, and words_o is read when done_o is high.
module slow_quarter (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [127:0] words_i,  // a, b, c and d, with a highest
    output logic [127:0] words_o,
    output logic         done_o
);

  logic [31:0] a, b, c, d;

  always_comb begin
    {a, b, c, d} = words_i;
    a = a + b;  d = d ^ a;  d = {d[15:0], d[31:16]};
    c = c + d;  b = b ^ c;  b = {b[19:0], b[31:20]};
    a = a + b;  d = d ^ a;  d = {d[23:0], d[31:24]};
    c = c + d;  b = b ^ c;  b = {b[24:0], b[31:25]};
  end

  always_ff @(posedge clk_i) begin
    words_o <= {a, b, c, d};
    done_o  <= rst_ni && start_i;
  end

endmodule
