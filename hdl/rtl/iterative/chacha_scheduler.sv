`default_nettype none

// Controller of the iterative block function: which quarter round is next, and when the state
// register loads, takes the units' results and takes the final sum.
//
// Around each sequential quarter round go five cycles: request, the unit's load, the unit's
// finish, write-back, and advance.
module chacha_scheduler
  import chacha_pkg::*;
#(
    parameter int Units      = 4,
    parameter bit Sequential = 1'b0
) (
    input  wire logic  clk_i,
    input  wire logic  rst_ni,
    input  wire logic  start_i,
    input  wire logic  clear_i,
    input  wire logic  units_done_i,
    output logic       request_o,
    output logic       diagonal_o,
    output logic [1:0] lane_o,
    output logic       load_o,
    output logic       write_o,
    output logic       add_o,
    output logic       done_o
);

  typedef enum logic [2:0] {
    Idle,
    Request,
    Compute,
    Advance,
    Add,
    Done
  } phase_e;

  localparam phase_e FirstPhase = Sequential ? Request : Compute;

  phase_e phase_d, phase_q;
  round_t round_q;
  logic [1:0] lane_q;
  logic advance, last_lane, last_step;

  assign load_o = phase_q == Idle && start_i;
  assign request_o = phase_q == Request;
  assign write_o = phase_q == Compute && units_done_i;
  assign advance = Sequential ? phase_q == Advance : write_o;
  assign add_o = phase_q == Add;
  assign done_o = phase_q == Done;

  assign diagonal_o = round_q[0];
  assign lane_o = lane_q;
  assign last_lane = lane_q == 2'(4 - Units);
  assign last_step = last_lane && round_q == round_t'(Rounds - 1);

  always_comb begin : next_phase
    phase_d = phase_q;
    if (clear_i) phase_d = Idle;
    else if (load_o) phase_d = FirstPhase;
    else if (request_o) phase_d = Compute;
    else if (advance) phase_d = last_step ? Add : FirstPhase;
    else if (write_o) phase_d = Advance;
    else if (add_o) phase_d = Done;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q <= Idle;
      round_q <= '0;
      lane_q  <= '0;
    end else begin
      phase_q <= phase_d;
      if (load_o) begin
        round_q <= '0;
        lane_q  <= '0;
      end else if (advance) begin
        round_q <= round_q + round_t'(last_lane);
        lane_q  <= lane_q + 2'(Units);
      end
    end
  end

endmodule

`default_nettype wire
