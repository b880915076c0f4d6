`default_nettype none

// Block function as a pipeline of rounds, filled with consecutive blocks. Every stage stops while
// a finished block waits in the last one. `block_o` is that block before the final addition.
module chacha_block_pipelined
  import chacha_pkg::*;
#(
    parameter int Stages = 4
) (
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   run_i,
    input  wire logic   flush_i,
    input  wire logic   drained_i,  // the finished block's last word is being encrypted
    input  wire state_t block_i,
    output state_t      block_o,
    output word_t       counter_o,
    output logic        done_o
);

  localparam bit Open = Stages == Rounds + 1;
  localparam int Depth = Open ? Rounds : Stages;
  localparam bit Mirrored = Depth % 2 == 1;

  if (Depth < 2 || Rounds % Depth != 0) begin : gen_bad_stages
    $error("Stages must be 2, 4, 5, 10, 20 or 21");
  end

  // Element 0 feeds the first stage; element n is what stage n holds.
  logic [Depth:0] valid;
  round_t [Depth:0] round;
  word_t [Depth:0] counter;
  state_t [Depth:0] state;

  word_t next_counter_q;
  word_t next_counter;
  logic finished, advance, wrap;

  assign finished = valid[Depth] && round[Depth] == round_t'(Rounds);
  assign block_o = Mirrored ? mirror(state[Depth]) : state[Depth];
  assign counter_o = counter[Depth];

  if (Open) begin : gen_open
    assign done_o  = finished;
    assign advance = run_i && (!finished || drained_i);
  end else begin : gen_closed
    // Ejecting a block takes a cycle of its own, after its last word.
    logic eject_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) eject_q <= 1'b0;
      else eject_q <= drained_i;
    end

    assign done_o  = finished && !eject_q;
    assign advance = run_i && !done_o;
  end

  // The first stage takes an unfinished block round the loop again, or else a new one.
  assign wrap = Depth < Rounds && valid[Depth] && !finished;
  assign next_counter = valid[1] ? next_counter_q : block_i[CounterWord];
  assign valid[0] = 1'b1;
  assign round[0] = wrap ? round[Depth] : '0;
  assign counter[0] = wrap ? counter[Depth] : next_counter;
  assign state[0] = wrap ? block_o : with_counter(block_i, next_counter);

  always_ff @(posedge clk_i) begin
    if (advance && !wrap) next_counter_q <= next_counter + 32'd1;
  end

  for (genvar stage = 1; stage <= Depth; stage++) begin : gen_stage
    chacha_stage #(
        .Diagonal(stage % 2 == 0)
    ) u_stage (
        .clk_i,
        .rst_ni,
        .flush_i,
        .advance_i(advance),
        .valid_i  (valid[stage-1]),
        .round_i  (round[stage-1]),
        .counter_i(counter[stage-1]),
        .state_i  (state[stage-1]),
        .valid_o  (valid[stage]),
        .round_o  (round[stage]),
        .counter_o(counter[stage]),
        .state_o  (state[stage])
    );

    // The stage's state in RFC order, for waveforms. Synthesis removes it.
    /* verilator lint_off UNUSEDSIGNAL */
    state_t ordered;
    /* verilator lint_on UNUSEDSIGNAL */
    assign ordered = Mirrored && round[stage][0] != 1'(stage) ? mirror(state[stage]) : state[stage];
  end

endmodule

`default_nettype wire
