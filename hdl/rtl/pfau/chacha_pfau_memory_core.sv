`default_nettype none

// One pipelined quarter round, and a block RAM for each row of the matrix (Pfau et al., V-B).
//
// A quarter round starts at every edge. A round needs all of the one before, whose last words take
// 4 * Depth edges through the cells, one to be written and one to be read. So Depth + 2 matrices
// take turns, a round each, and none ever waits.
//
// The first round takes its columns from `column_i`. The last gives its diagonals to `result_o`.
module chacha_pfau_memory_core
  import chacha_pkg::*;
#(
    parameter int RoundCount = 20,
    parameter int Depth      = 1
) (
    input  wire logic     clk_i,
    input  wire logic     rst_ni,
    input  wire logic     flush_i,
    input  wire logic     advance_i,
    input  wire logic     start_i,    // stays high until a flush
    input  wire quarter_t column_i,
    output logic          load_o,     // the next advance takes `column_i`
    output logic          filled_o,   // it has had its first matrices: the next core may start
    output quarter_t      result_o,
    output logic          done_o
);

  localparam int Matrices = Depth + 2;
  localparam int Stages = 4 * Depth;

  typedef logic [$clog2(Matrices)-1:0] slot_t;

  // One quarter round of one matrix. All three count from 0.
  typedef struct packed {
    round_t     round;
    slot_t      slot;
    logic [1:0] lane;
  } turn_t;

  localparam round_t LastRound = round_t'(RoundCount - 1);

  // The turn that enters the cells next, the one after it, and those that are in the cells.
  turn_t next_q, following, leaving;
  turn_t [Stages-1:0] turn_q;
  logic [Stages-1:0] valid_q;
  logic filled_q, round_ends, write;
  quarter_t stored, operands;

  function automatic logic [$bits(slot_t)+1:0] address(turn_t turn, logic [1:0] row);
    return {turn.slot, 1'(turn.round) ? turn.lane + row : turn.lane};
  endfunction

  assign round_ends = next_q.lane == 2'd3 && next_q.slot == slot_t'(Matrices - 1);

  always_comb begin : schedule
    following = next_q;
    following.lane = next_q.lane + 1'b1;
    if (next_q.lane == 2'd3) following.slot = round_ends ? '0 : next_q.slot + 1'b1;
    if (round_ends) following.round = next_q.round == LastRound ? '0 : next_q.round + 1'b1;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      next_q   <= '0;
      valid_q  <= '0;
      filled_q <= 1'b0;
    end else if (flush_i) begin
      next_q   <= '0;
      valid_q  <= '0;
      filled_q <= 1'b0;
    end else if (advance_i && start_i) begin
      next_q   <= following;
      valid_q  <= {valid_q[Stages-2:0], 1'b1};
      filled_q <= filled_q || round_ends;
    end
  end

  always_ff @(posedge clk_i) begin
    if (advance_i) turn_q <= {turn_q[Stages-2:0], next_q};
  end

  assign leaving = turn_q[Stages-1];
  assign load_o = start_i && next_q.round == '0;
  assign filled_o = filled_q;
  assign done_o = valid_q[Stages-1] && leaving.round == LastRound;
  assign write = advance_i && valid_q[Stages-1] && !done_o;
  assign operands = next_q.round == '0 ? column_i : stored;

  for (genvar row = 0; row < 4; row++) begin : gen_row
    chacha_pfau_ram #(
        .Words(4 * Matrices)
    ) u_ram (
        .clk_i,
        .write_i        (write),
        .write_address_i(address(leaving, 2'(row))),
        .word_i         (result_o[row]),
        .read_i         (advance_i),
        .read_address_i (address(following, 2'(row))),
        .word_o         (stored[row])
    );
  end

  chacha_pfau_quarter #(
      .Depth(Depth)
  ) u_quarter (
      .clk_i,
      .advance_i,
      .words_i(operands),
      .words_o(result_o)
  );

endmodule

`default_nettype wire
