`default_nettype none

// Cores that share the counters and the finaliser (Pfau et al., Figure 5).
//
// Each starts when the one before has taken its first matrices, and all stop together. So they
// stay that far apart: one at most is loading, one at most is finishing, and blocks keep their order.
module chacha_pfau_cores
  import chacha_pkg::*;
#(
    parameter  bit Memory     = 1'b0,
    parameter  int Cores      = 1,
    parameter  int RoundCount = 20,
    parameter  int Depth      = 1,
    localparam int Words      = Memory ? 4 : 16
) (
    input  wire logic              clk_i,
    input  wire logic              rst_ni,
    input  wire logic              flush_i,
    input  wire logic              advance_i,
    input  wire word_t [Words-1:0] words_i,
    output logic                   load_o,
    output word_t      [Words-1:0] result_o,
    output logic                   done_o
);

  // At the upper limit, the finaliser is busy in every cycle.
  if (Cores < 1 || Cores > RoundCount * Words / 4) begin : gen_bad_cores
    $error("Cores must be from 1 to RoundCount, or to 4 * RoundCount without Memory");
  end

  /* verilator lint_off UNUSEDSIGNAL */
  logic [Cores:0] start;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [Cores-1:0] load, done;
  word_t [Cores-1:0][Words-1:0] results;

  assign start[0] = 1'b1;

  for (genvar core = 0; core < Cores; core++) begin : gen_core
    if (Memory) begin : gen_memory
      chacha_pfau_memory_core #(
          .RoundCount(RoundCount),
          .Depth     (Depth)
      ) u_core (
          .clk_i,
          .rst_ni,
          .flush_i,
          .advance_i,
          .start_i (start[core]),
          .column_i(words_i),
          .load_o  (load[core]),
          .filled_o(start[core+1]),
          .result_o(results[core]),
          .done_o  (done[core])
      );
    end else begin : gen_register
      chacha_pfau_register_core #(
          .RoundCount(RoundCount),
          .Depth     (Depth)
      ) u_core (
          .clk_i,
          .rst_ni,
          .flush_i,
          .advance_i,
          .start_i (start[core]),
          .matrix_i(words_i),
          .load_o  (load[core]),
          .filled_o(start[core+1]),
          .result_o(results[core]),
          .done_o  (done[core])
      );
    end
  end

  assign load_o = |load;
  assign done_o = |done;

  always_comb begin : select
    result_o = results[0];
    for (int core = 1; core < Cores; core++) begin
      if (done[core]) result_o = results[core];
    end
  end

endmodule

`default_nettype wire
