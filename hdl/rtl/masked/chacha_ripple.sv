`default_nettype none

// Takes any number of masked adders through one addition, together: a cycle to load, `carry_cycles`
// for each of bits 0 to 30, then `sum_cycles`, in the last of which `done_o` is high.
module chacha_ripple
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
#(
    parameter scheme_e Scheme = Threshold
) (
    input  wire logic clk_i,
    input  wire logic rst_ni,
    input  wire logic start_i,
    input  wire logic clear_i,
    output ripple_t   ripple_o,
    output logic      busy_o,
    output logic      done_o
);

  // One-hot: the bit whose carry out is being computed, or bit 31 during the sum.
  word_t position_d, position_q;
  logic [2:0] wait_d, wait_q;
  logic busy_q, summing, settled;
  gating_t gating;

  assign summing = position_q[Carries];
  assign settled = wait_q == 3'((summing ? sum_cycles(Scheme) : carry_cycles(Scheme)) - 1);
  assign done_o = summing && settled;
  assign busy_o = busy_q;

  always_comb begin : next_position
    position_d = settled ? position_q << 1 : position_q;
    if (start_i) position_d = 32'd1;
    if (clear_i) position_d = '0;
    wait_d = busy_q && !settled && !clear_i ? wait_q + 3'd1 : 3'd0;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      position_q <= '0;
      wait_q     <= '0;
      busy_q     <= 1'b0;
    end else begin
      position_q <= position_d;
      wait_q     <= wait_d;
      busy_q     <= (start_i || (busy_q && !done_o)) && !clear_i;
    end
  end

  if (Scheme == Hardened) begin : gen_gating
    chacha_lc_gating u_gating (
        .clk_i,
        .rst_ni,
        .clear_i,
        .position_i(position_d),
        .wait_i    (wait_d),
        .gating_o  (gating)
    );
  end else begin : gen_no_gating
    assign gating = '0;
  end

  assign ripple_o = '{
          load: start_i,
          carry: settled ? position_q[Carries-1:0] : '0,
          clear: done_o || !(busy_q || start_i),
          gating: gating
      };

endmodule

`default_nettype wire
