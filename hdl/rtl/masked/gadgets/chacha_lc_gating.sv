`default_nettype none

// Opens a hardened adder's gates a level at a time as its carry ripples, and closes them in the
// opposite order before the sum. The outputs are registers, so that they cannot glitch.
module chacha_lc_gating
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       clear_i,
    input  wire word_t      position_i,  // this and `wait_i`: `chacha_ripple`'s next values
    input  wire logic [2:0] wait_i,
    output gating_t         gating_o
);

  logic [CarryLevels-1:0][Carries-1:0] open_d, open_q;
  logic [CarryLevels-1:0] late_d, late_q;

  always_comb begin : next_gates
    open_d = open_q;
    late_d = late_q;
    for (int level = 0; level < CarryLevels; level++) begin
      if (position_i[Carries]) begin
        if (wait_i == 3'(2 * (CarryLevels - 1 - level))) late_d[level] = 1'b0;
        if (wait_i == 3'(2 * (CarryLevels - level))) open_d[level] = '0;
      end else begin
        late_d[level] = 1'b1;
        if (wait_i == 3'(2 * level)) open_d[level] |= position_i[Carries-1:0];
      end
    end
    if (clear_i) open_d = '0;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      open_q <= '0;
      late_q <= '0;
    end else begin
      open_q <= open_d;
      late_q <= late_d;
    end
  end

  assign gating_o = '{open: open_q, late: late_q};

endmodule

`default_nettype wire
