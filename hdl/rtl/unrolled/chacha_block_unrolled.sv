`default_nettype none

// Block function with `Unroll` rounds chained between one state register and itself.
// It loads `block_i` whenever started, and holds its result until started again.
module chacha_block_unrolled
  import chacha_pkg::*;
#(
    parameter int Unroll = 2
) (
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   start_i,
    input  wire state_t block_i,
    output state_t      block_o,
    output logic        done_o
);

  if (Unroll < 2 || Rounds % Unroll != 0) begin : gen_bad_unroll
    $error("Unroll must be 2, 4, 5, 10 or 20");
  end

  localparam bit Mirrored = Unroll % 2 == 1;

  state_t initial_q;
  state_t state_q;
  round_t round_q;
  logic   busy_q;
  state_t chained;

  for (genvar index = 0; index < Unroll; index++) begin : gen_round
    state_t operands, results;

    if (index == 0) begin : gen_first
      assign operands = state_q;
    end else begin : gen_next
      assign operands = gen_round[index-1].results;
    end

    chacha_round #(
        .Diagonal(index % 2 == 1)
    ) u_round (
        .state_i(operands),
        .state_o(results)
    );
  end

  assign chained = Mirrored ? mirror(gen_round[Unroll-1].results) : gen_round[Unroll-1].results;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      initial_q <= block_i;
      state_q   <= block_i;
    end else if (busy_q) begin
      state_q <= chained;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      round_q <= '0;
      busy_q  <= 1'b0;
    end else if (start_i) begin
      round_q <= '0;
      busy_q  <= 1'b1;
    end else if (busy_q) begin
      round_q <= round_q + round_t'(Unroll);
      busy_q  <= round_q != round_t'(Rounds - Unroll);
    end
  end

  chacha_final_add u_final_add (
      .state_i  (state_q),
      .initial_i(initial_q),
      .sum_o    (block_o)
  );

  assign done_o = round_q == round_t'(Rounds);

  // The state in RFC order, for waveforms. Synthesis removes it.
  /* verilator lint_off UNUSEDSIGNAL */
  state_t ordered;
  /* verilator lint_on UNUSEDSIGNAL */
  assign ordered = Mirrored && round_q[0] ? mirror(state_q) : state_q;

endmodule

`default_nettype wire
