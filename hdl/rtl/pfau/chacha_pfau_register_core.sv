`default_nettype none

// Four cells side by side, looped back on themselves (Pfau et al., Figure 3b). Each pass is one
// line of all four quarter rounds, so a block takes 4 * RoundCount passes.
//
// The cells' own registers hold the matrix, and `Depth` matrices take turns in them. A new one
// enters at the edge at which a finished one leaves.
module chacha_pfau_register_core
  import chacha_pkg::*;
#(
    parameter int RoundCount = 20,
    parameter int Depth      = 1
) (
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   flush_i,
    input  wire logic   advance_i,
    input  wire logic   start_i,    // stays high until a flush
    input  wire state_t matrix_i,
    output logic        load_o,     // the next advance takes `matrix_i`
    output logic        filled_o,   // it has had its first matrices: the next core may start
    output state_t      result_o,
    output logic        done_o
);

  // A round and one of its four lines, both from 0.
  typedef logic [$clog2(4*RoundCount)-1:0] pass_t;

  logic  [Depth-1:0] valid_q;
  pass_t [Depth-1:0] pass_q;
  pass_t pass, next_pass;
  logic [1:0] line;
  logic diagonal;
  quarter_t [3:0] operands, results;

  assign pass = pass_q[Depth-1];
  assign {diagonal, line} = pass[2:0];
  assign filled_o = valid_q[Depth-1];
  assign done_o = filled_o && pass == pass_t'(4 * RoundCount - 1);
  assign load_o = start_i && (!filled_o || done_o);
  assign next_pass = load_o ? '0 : pass + 1'b1;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) valid_q <= '0;
    else if (flush_i) valid_q <= '0;
    else if (advance_i) valid_q <= Depth'({valid_q, start_i});
  end

  always_ff @(posedge clk_i) begin
    if (advance_i) pass_q <= $bits(pass_q)'({pass_q, next_pass});
  end

  // The matrix after this pass, in RFC order, for waveforms. Synthesis removes it.
  /* verilator lint_off UNUSEDSIGNAL */
  state_t ordered;
  /* verilator lint_on UNUSEDSIGNAL */

  for (genvar lane = 0; lane < 4; lane++) begin : gen_lane
    for (genvar row = 0; row < 4; row++) begin : gen_row
      // The cells whose words this one takes when columns turn into diagonals, and back.
      localparam int Ahead = (lane + row) % 4;
      localparam int Behind = (lane + 4 - row) % 4;
      word_t turned, looped;

      assign turned = diagonal ? results[Behind][row] : results[Ahead][row];
      assign looped = line == 2'd3 ? turned : results[lane][row];
      assign operands[lane][row] = load_o ? matrix_i[4*row+lane] : looped;
      // The last round is a diagonal one.
      assign result_o[4*row+lane] = results[Behind][row];
      assign ordered[4*row+lane] = diagonal ? results[Behind][line[0] ? row : row^2]
                                            : results[lane][line[0] ? row : row^2];
    end

    chacha_pfau_arx #(
        .Depth(Depth)
    ) u_cell (
        .clk_i,
        .advance_i,
        .words_i(operands[lane]),
        .line_i (line),
        .words_o(results[lane])
    );
  end

endmodule

`default_nettype wire
