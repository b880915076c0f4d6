// ChaCha's quarter round. It takes four words at the start,
// and has the result one cycle later.
module quarter_round (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [127:0] words_i,  // a, b, c and d, with a highest
    output logic [127:0] words_o,
    output logic         done_o
);

  logic [31:0] a, b, c, d;
  logic        busy_q;

  always_comb begin
    {a, b, c, d} = words_o;
    a = a + b;  d = d ^ a;  d = {d[15:0], d[31:16]};
    c = c + d;  b = b ^ c;  b = {b[19:0], b[31:20]};
    a = a + b;  d = d ^ a;  d = {d[23:0], d[31:24]};
    c = c + d;  b = b ^ c;  b = {b[24:0], b[31:25]};
  end

  always_ff @(posedge clk_i) begin
    if (start_i) words_o <= words_i;
    else if (busy_q) words_o <= {a, b, c, d};

    busy_q <= rst_ni && start_i;
    done_o <= rst_ni && busy_q;
  end

endmodule
