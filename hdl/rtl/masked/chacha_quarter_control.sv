`default_nettype none

// Takes the masked units through a quarter round: load; four times an addition, an XOR and a
// rotation; then one cycle in which `done_o` is high.
module chacha_quarter_control
  import chacha_masked_pkg::*;
#(
    parameter scheme_e Scheme = Threshold
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       start_i,
    input  wire logic       clear_i,
    output logic      [1:0] line_o,    // which of the quarter round's four lines
    output logic            load_o,
    output ripple_t         ripple_o,
    output logic            sum_o,
    output logic            mix_o,
    output logic            rotate_o,
    output logic            done_o
);

  typedef enum logic [2:0] {
    Idle,
    Load,
    Fetch,
    Add,
    Mix,
    Rotate,
    Done
  } phase_e;

  phase_e phase_d, phase_q;
  logic [1:0] line_q;
  logic [1:0] wait_q;
  logic fetch, mixing, unused_busy;

  assign load_o = phase_q == Load && !clear_i;
  assign fetch = phase_q == Fetch;
  assign mixing = phase_q == Mix;
  assign mix_o = mixing && wait_q == 2'(xor_cycles(Scheme) - 1);
  assign rotate_o = phase_q == Rotate;
  assign done_o = phase_q == Done;
  assign line_o = line_q;

  chacha_ripple #(
      .Scheme(Scheme)
  ) u_ripple (
      .clk_i,
      .rst_ni,
      .start_i(fetch),
      .clear_i,
      .ripple_o,
      .busy_o (unused_busy),
      .done_o (sum_o)
  );

  always_comb begin : next_phase
    phase_d = phase_q;
    if (clear_i) phase_d = Idle;
    else if (start_i) phase_d = Load;
    else if (load_o) phase_d = Fetch;
    else if (fetch) phase_d = Add;
    else if (sum_o) phase_d = Mix;
    else if (mix_o) phase_d = Rotate;
    else if (rotate_o) phase_d = line_q == 2'd3 ? Done : Fetch;
    else if (done_o) phase_d = Idle;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q <= Idle;
      line_q  <= '0;
      wait_q  <= '0;
    end else begin
      phase_q <= phase_d;
      line_q  <= clear_i ? 2'd0 : line_q + 2'(rotate_o);
      wait_q  <= mixing && !mix_o ? wait_q + 2'd1 : 2'd0;
    end
  end

endmodule

`default_nettype wire
