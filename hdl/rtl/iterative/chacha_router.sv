`default_nettype none

// The multiplexers between the state and its quarter-round units, in both directions.
module chacha_router
  import chacha_pkg::*;
#(
    parameter int Units = 4
) (
    input  wire logic                 diagonal_i,
    input  wire logic     [      1:0] lane_i,      // the first unit's quarter round; 0 with four
    input  wire state_t               state_i,
    output quarter_t      [Units-1:0] operands_o,
    input  wire quarter_t [Units-1:0] results_i,
    output state_t                    results_o,
    output logic          [     15:0] written_o    // the words of `results_o` that count
);

  // The column that each unit reads and writes in each row.
  logic [Units-1:0][3:0][1:0] columns;

  for (genvar unit = 0; unit < Units; unit++) begin : gen_unit
    for (genvar row = 0; row < 4; row++) begin : gen_row
      assign columns[unit][row] = lane_i + 2'(unit) + (diagonal_i ? 2'(row) : 2'd0);
    end
  end

  always_comb begin : write_mask
    written_o = '0;
    for (int row = 0; row < 4; row++) begin
      for (int unit = 0; unit < Units; unit++) written_o[4*row+:4] |= 4'b1 << columns[unit][row];
    end
  end

  for (genvar row = 0; row < 4; row++) begin : gen_row
    quarter_t words;
    assign words = state_i[4*row+:4];

    if (Units == 1) begin : gen_shared
      assign operands_o[0][row]  = words[columns[0][row]];
      assign results_o[4*row+:4] = {4{results_i[0][row]}};
    end else if (Units == 4) begin : gen_parallel
      for (genvar lane = 0; lane < 4; lane++) begin : gen_lane
        assign operands_o[lane][row] = diagonal_i ? words[(lane+row)%4] : words[lane];
        assign results_o[4*row+lane] =
            diagonal_i ? results_i[(4+lane-row)%4][row] : results_i[lane][row];
      end
    end else if (Units == 2) begin : gen_pair
      // One unit has a row's even columns and the other its odd ones, whatever the lane.
      logic swapped;
      assign swapped = diagonal_i && row % 2 == 1;
      for (genvar unit = 0; unit < 2; unit++) begin : gen_unit
        assign operands_o[unit][row] = words[columns[unit][row]];
      end
      for (genvar column = 0; column < 4; column++) begin : gen_column
        assign results_o[4*row+column] =
            swapped ? results_i[1-column%2][row] : results_i[column%2][row];
      end
    end
  end

endmodule

`default_nettype wire
