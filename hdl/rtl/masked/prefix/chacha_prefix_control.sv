`default_nettype none

// Takes the prefix design through a block: four cycles that load a row each, then 84 additions of
// eight cycles, of which the last four add the input. Every enable and select of the datapath reaches
// hundreds of bits, so each is decoded a cycle early and comes straight from a register.
module chacha_prefix_control
  import chacha_pkg::*;
  import chacha_prefix_pkg::*;
(
    input  wire logic clk_i,
    input  wire logic rst_ni,
    input  wire logic start_i,
    input  wire logic clear_i,
    output tree_t     tree_o,
    output route_t    route_o,
    output logic      masks_spent_o,  // the masks must be renewed at the edge after this one
    output logic      done_o
);

  // Fetch and level 0 come before the levels of the tree.
  localparam int Sum = Levels + 2;

  // Both one-hot, or zero.
  logic [3:0] load_d, load_q;
  logic [Sum:0] phase_d, phase_q;
  logic [1:0] line_d, line_q;
  round_t round_d, round_q;
  route_t route_d, route_q;
  logic busy_q, done_q, clear_q;
  logic start, last_line, last_sum, finishing_d, finishing;

  assign start = start_i && !busy_q;
  assign finishing = route_q.finishing;
  assign last_line = phase_q[Sum] && line_q == 2'd3;
  assign last_sum = last_line && finishing;

  always_comb begin : next_step
    load_d  = {load_q[2:0], start};
    phase_d = {phase_q[Sum-1:0], load_q[3] || (phase_q[Sum] && !last_sum)};
    line_d  = line_q + 2'(phase_q[Sum]);
    round_d = start ? '0 : round_q + round_t'(last_line && !finishing);
    if (clear_i) {load_d, phase_d, line_d} = '0;
  end

  assign finishing_d = !start && (finishing || (last_line && round_q == round_t'(Rounds - 1)));

  always_comb begin : next_route
    route_d = '{
        loading: load_d != '0,
        finishing: finishing_d,
        diagonal: round_d[0],
        on_cb: line_d[0],
        second_half: line_d[1],
        augend_row: finishing_d ? line_d : {line_d[0], 1'b0},
        input_row: finishing_d && phase_d[0] ? 4'b1 << line_d : '0,
        written: load_d
    };
    if (phase_d[Sum]) route_d.written = finishing ? 4'b1 << line_q : line_q[0] ? 4'b0110 : 4'b1001;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      load_q  <= '0;
      phase_q <= '0;
      line_q  <= '0;
      round_q <= '0;
      route_q <= '0;
      busy_q  <= 1'b0;
      done_q  <= 1'b0;
      clear_q <= 1'b1;
    end else begin
      load_q  <= load_d;
      phase_q <= phase_d;
      line_q  <= line_d;
      round_q <= round_d;
      route_q <= route_d;
      busy_q  <= (busy_q || start) && !clear_i;
      done_q  <= (done_q || last_sum) && !clear_i;
      clear_q <= phase_d[Sum-1:0] == '0;
    end
  end

  // An addition that is abandoned has spent its masks too.
  assign masks_spent_o = route_d.loading || route_d.input_row != '0 || phase_d[Sum] || (clear_i && !clear_q);

  assign tree_o = '{fetch: phase_q[0], level: phase_q[Sum-1:1], clear: clear_q};
  assign route_o = route_q;
  assign done_o = done_q;

endmodule

`default_nettype wire
