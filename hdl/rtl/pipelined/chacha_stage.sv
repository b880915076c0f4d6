`default_nettype none

// One pipeline stage: a round and its register. A block carries its count of finished rounds, and
// its counter for the final addition.
module chacha_stage
  import chacha_pkg::*;
#(
    parameter bit Diagonal = 1'b0
) (
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   flush_i,
    input  wire logic   advance_i,
    input  wire logic   valid_i,
    input  wire round_t round_i,
    input  wire word_t  counter_i,
    input  wire state_t state_i,
    output logic        valid_o,
    output round_t      round_o,
    output word_t       counter_o,
    output state_t      state_o
);

  logic   valid_q;
  round_t round_q;
  word_t  counter_q;
  state_t state_q;
  state_t state_d;

  chacha_round #(
      .Diagonal(Diagonal)
  ) u_round (
      .state_i,
      .state_o(state_d)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) valid_q <= 1'b0;
    else if (flush_i) valid_q <= 1'b0;
    else if (advance_i) valid_q <= valid_i;
  end

  always_ff @(posedge clk_i) begin
    if (advance_i) begin
      round_q   <= round_i + 1'b1;
      counter_q <= counter_i;
      state_q   <= state_d;
    end
  end

  assign valid_o   = valid_q;
  assign round_o   = round_q;
  assign counter_o = counter_q;
  assign state_o   = state_q;

endmodule

`default_nettype wire
