`default_nettype none

// Block function in shares. It encodes `block_i` when idle and started, and again with new masks for
// the final addition, so `block_i` must hold until `done_o`. It keeps its result until cleared.
module chacha_block_masked
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter  scheme_e Scheme      = Threshold,
    parameter  int      Units       = 4,
    parameter  bit      ZeroCarry   = 1'b0,
    parameter  bit      FreeRunning = 1'b0,
    localparam int      Shares      = shares_of(Scheme)
) (
    input  wire logic                clk_i,
    input  wire logic                rst_ni,
    input  wire logic                start_i,
    input  wire logic                clear_i,
    input  wire state_t              block_i,
    input  wire state_t [Shares-2:0] state_masks_i,
    input  wire word_t  [Shares-2:0] word_masks_i,   // bit n shares the carry-in of adder n
    output logic                     state_masks_used_o,
    output logic                     word_masks_used_o,
    output state_t      [Shares-1:0] block_o,
    output logic                     done_o
);

  if (Units != 1 && Units != 4) begin : gen_bad_units
    $error("Units must be 1 or 4");
  end

  (* keep = "true" *) state_t [Shares-1:0] state_q;

  state_t [Shares-1:0] encoded, routed, sum;
  quarter_t [Shares-1:0][Units-1:0] operands, results;
  logic [Shares-1:0][15:0] written;
  logic [15:0][Shares-2:0] carry_masks;
  logic [1:0] lane, line;
  logic diagonal, load, write, add, rounds_done, unused_request;
  logic unit_load, unit_sum, unit_mix, unit_rotate, unit_done;
  logic adding, added;
  ripple_t unit_ripple, final_ripple;

  chacha_scheduler #(
      .Units     (Units),
      .Sequential(1'b0)
  ) u_scheduler (
      .clk_i,
      .rst_ni,
      .start_i,
      .clear_i,
      .units_done_i(unit_done),
      .request_o   (unused_request),
      .diagonal_o  (diagonal),
      .lane_o      (lane),
      .load_o      (load),
      .write_o     (write),
      .add_o       (add),
      .done_o      (rounds_done)
  );

  // The write that ends round 20 starts the units too, and `add` stops them before they load.
  chacha_quarter_control #(
      .Scheme(Scheme)
  ) u_control (
      .clk_i,
      .rst_ni,
      .start_i (load || write),
      .clear_i (clear_i || add),
      .line_o  (line),
      .load_o  (unit_load),
      .ripple_o(unit_ripple),
      .sum_o   (unit_sum),
      .mix_o   (unit_mix),
      .rotate_o(unit_rotate),
      .done_o  (unit_done)
  );

  chacha_ripple #(
      .Scheme(Scheme)
  ) u_final_ripple (
      .clk_i,
      .rst_ni,
      .start_i (add),
      .clear_i,
      .ripple_o(final_ripple),
      .busy_o  (adding),
      .done_o  (added)
  );

  chacha_encoder #(
      .Shares(Shares),
      .Width ($bits(state_t))
  ) u_encoder (
      .value_i (block_i),
      .masks_i (state_masks_i),
      .shares_o(encoded)
  );

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    chacha_router #(
        .Units(Units)
    ) u_router (
        .diagonal_i(diagonal),
        .lane_i    (lane),
        .state_i   (state_q[share]),
        .operands_o(operands[share]),
        .results_i (results[share]),
        .results_o (routed[share]),
        .written_o (written[share])
    );
  end

  for (genvar unit = 0; unit < Units; unit++) begin : gen_unit
    quarter_t [Shares-1:0] unit_operands, unit_results;

    for (genvar share = 0; share < Shares; share++) begin : gen_share
      assign unit_operands[share] = operands[share][unit];
      assign results[share][unit] = unit_results[share];
    end

    chacha_quarter_masked #(
        .Scheme     (Scheme),
        .ZeroCarry  (ZeroCarry),
        .FreeRunning(FreeRunning)
    ) u_quarter (
        .clk_i,
        .line_i  (line),
        .load_i  (unit_load),
        .ripple_i(unit_ripple),
        .sum_i   (unit_sum),
        .mix_i   (unit_mix),
        .rotate_i(unit_rotate),
        .masks_i (carry_masks[unit]),
        .words_i (unit_operands),
        .words_o (unit_results)
    );
  end

  for (genvar word = 0; word < 16; word++) begin : gen_final
    word_t [Shares-1:0] state_word, initial_word, sum_word;

    for (genvar share = 0; share < Shares; share++) begin : gen_share
      assign state_word[share] = state_q[share][word];
      assign initial_word[share] = encoded[share][word];
      assign sum[share][word] = sum_word[share];
    end
    for (genvar mask = 0; mask < Shares - 1; mask++) begin : gen_mask
      assign carry_masks[word][mask] = word_masks_i[mask][word];
    end

    chacha_masked_adder #(
        .Scheme     (Scheme),
        .ZeroCarry  (ZeroCarry),
        .FreeRunning(FreeRunning)
    ) u_adder (
        .clk_i,
        .ripple_i(final_ripple),
        .masks_i (carry_masks[word]),
        .a_i     (state_word),
        .b_i     (initial_word),
        .sum_o   (sum_word)
    );
  end

  always_ff @(posedge clk_i) begin
    for (int share = 0; share < Shares; share++) begin
      for (int word = 0; word < 16; word++) begin
        if (write && written[share][word]) state_q[share][word] <= routed[share][word];
        else if (load) state_q[share][word] <= encoded[share][word];
        else if (added) state_q[share][word] <= sum[share][word];
      end
    end
  end

  word_t [Shares-2:0] unused_masks;
  assign unused_masks = word_masks_i;

  assign state_masks_used_o = load || add;
  assign word_masks_used_o = unit_ripple.load || add;
  assign block_o = state_q;
  assign done_o = rounds_done && !adding;

endmodule

`default_nettype wire
