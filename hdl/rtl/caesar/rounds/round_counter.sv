`default_nettype none

// The control of an iterated block cipher, whose round takes one cycle or two.
module round_counter #(
    parameter int Rounds    = 31,
    parameter bit TwoCycles = 1'b0
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       start_i,
    output logic            ready_o,
    output logic      [5:0] round_o,       // from 1
    output logic            first_half_o,  // the first cycle of two
    output logic            ends_round_o
);

  logic running_q;
  logic [5:0] round_q;

  if (TwoCycles) begin : gen_halves
    logic second_half_q;
    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) second_half_q <= 1'b0;
      else second_half_q <= first_half_o;
    end
    assign ends_round_o = second_half_q;
  end else begin : gen_whole
    assign ends_round_o = running_q;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {running_q, round_q} <= '0;
    else if (start_i) {running_q, round_q} <= {1'b1, 6'd1};
    else if (ends_round_o) {running_q, round_q} <= {round_q != 6'(Rounds), round_q + 6'd1};
  end

  assign ready_o = !running_q;
  assign round_o = round_q;
  assign first_half_o = running_q && !ends_round_o;

endmodule

`default_nettype wire
