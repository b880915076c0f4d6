`default_nettype none

// Every round in hardware of its own (Pfau et al., Figure 4). A matrix enters at every edge, and
// leaves 4 * Depth * RoundCount edges later. Nothing but a valid bit travels with it.
module chacha_pfau_pipeline
  import chacha_pkg::*;
#(
    parameter int RoundCount = 20,
    parameter int Depth      = 1
) (
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   flush_i,
    input  wire logic   advance_i,
    input  wire state_t matrix_i,
    output state_t      result_o,
    output logic        done_o
);

  localparam int Stages = 4 * Depth * RoundCount;

  logic [Stages-1:0] valid_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) valid_q <= '0;
    else if (flush_i) valid_q <= '0;
    else if (advance_i) valid_q <= {valid_q[Stages-2:0], 1'b1};
  end

  for (genvar round = 0; round < RoundCount; round++) begin : gen_round
    state_t entering, leaving;

    if (round == 0) begin : gen_first
      assign entering = matrix_i;
    end else begin : gen_later
      assign entering = gen_round[round-1].leaving;
    end

    for (genvar lane = 0; lane < 4; lane++) begin : gen_lane
      quarter_t operands, results;

      for (genvar row = 0; row < 4; row++) begin : gen_row
        localparam int Word = word_of(row, lane, round % 2 == 1);
        assign operands[row] = entering[Word];
        assign leaving[Word] = results[row];
      end

      chacha_pfau_quarter #(
          .Depth(Depth)
      ) u_quarter (
          .clk_i,
          .advance_i,
          .words_i(operands),
          .words_o(results)
      );
    end
  end

  assign result_o = gen_round[RoundCount-1].leaving;
  assign done_o   = valid_q[Stages-1];

endmodule

`default_nettype wire
