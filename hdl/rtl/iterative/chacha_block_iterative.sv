`default_nettype none

// Block function that overwrites one state register, a quarter round or a round at a time.
// It loads `block_i` when idle and started, and holds its result until cleared.
module chacha_block_iterative
  import chacha_pkg::*;
#(
    parameter int Units      = 4,
    parameter bit Sequential = 1'b0,
    parameter int AdderWidth = 32
) (
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   start_i,
    input  wire logic   clear_i,
    input  wire state_t block_i,
    output state_t      block_o,
    output logic        done_o
);

  if (Units != 1 && Units != 2 && Units != 4) begin : gen_bad_units
    $error("Units must be 1, 2 or 4");
  end
  if (!Sequential && AdderWidth != 32) begin : gen_bad_width
    $error("AdderWidth must be 32 unless Sequential is set");
  end

  state_t initial_q;
  state_t state_q;
  state_t routed, sum;
  quarter_t [Units-1:0] operands, results;
  logic [Units-1:0] unit_done;
  logic [15:0] written;
  logic [1:0] lane;
  logic request, diagonal, load, write, add;

  chacha_scheduler #(
      .Units     (Units),
      .Sequential(Sequential)
  ) u_scheduler (
      .clk_i,
      .rst_ni,
      .start_i,
      .clear_i,
      .units_done_i(&unit_done),
      .request_o   (request),
      .diagonal_o  (diagonal),
      .lane_o      (lane),
      .load_o      (load),
      .write_o     (write),
      .add_o       (add),
      .done_o
  );

  chacha_router #(
      .Units(Units)
  ) u_router (
      .diagonal_i(diagonal),
      .lane_i    (lane),
      .state_i   (state_q),
      .operands_o(operands),
      .results_i (results),
      .results_o (routed),
      .written_o (written)
  );

  for (genvar unit = 0; unit < Units; unit++) begin : gen_unit
    if (Sequential) begin : gen_sequential
      chacha_quarter_sequential #(
          .Width(AdderWidth)
      ) u_quarter (
          .clk_i,
          .rst_ni,
          .clear_i,
          .request_i(request),
          .words_i  (operands[unit]),
          .words_o  (results[unit]),
          .done_o   (unit_done[unit])
      );
    end else begin : gen_combinatorial
      logic unused_request;
      assign unused_request  = request;
      assign unit_done[unit] = 1'b1;

      chacha_quarter_round u_quarter (
          .words_i(operands[unit]),
          .words_o(results[unit])
      );
    end
  end

  chacha_final_add u_final_add (
      .state_i  (state_q),
      .initial_i(initial_q),
      .sum_o    (sum)
  );

  always_ff @(posedge clk_i) begin
    if (load) initial_q <= block_i;
    for (int word = 0; word < 16; word++) begin
      if (write && written[word]) state_q[word] <= routed[word];
      else if (load) state_q[word] <= block_i[word];
      else if (add) state_q[word] <= sum[word];
    end
  end

  assign block_o = state_q;

endmodule

`default_nettype wire
