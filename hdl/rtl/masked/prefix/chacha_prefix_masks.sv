`default_nettype none

// The random bits of the prefix design: an addition's worth for each adder, from LFSRs that step
// together. The seed and the switch are those of `chacha_masks`.
module chacha_prefix_masks
  import chacha_pkg::*;
  import chacha_masked_pkg::ControlRandomness;
  import chacha_masked_pkg::ControlSeed;
  import chacha_prefix_pkg::*;
(
    input  wire logic                clk_i,
    input  wire logic                rst_ni,
    input  wire logic    [      3:0] control_i,
    input  wire word_t               word_i,
    input  wire logic                spent_i,    // step at the edge after this one
    output adder_masks_t [Units-1:0] masks_o,
    output logic                     ready_o
);

  localparam int Lfsrs = Units * $bits(adder_masks_t) / $bits(word_t);

  word_t seed_high_q;
  logic enabled_q, step_q, seeding;
  logic [39:0] first_state;
  logic [Lfsrs-1:0] load;
  word_t [Lfsrs-1:0] bits;

  assign seeding = control_i == ControlSeed;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      seed_high_q <= '0;
      enabled_q   <= 1'b1;
      step_q      <= 1'b0;
    end else begin
      step_q <= spent_i;
      if (seeding) seed_high_q <= word_i;
      if (control_i == ControlRandomness) enabled_q <= word_i[0];
    end
  end

  chacha_seed_expander #(
      .Lfsrs(Lfsrs)
  ) u_expander (
      .clk_i,
      .rst_ni,
      .start_i(seeding),
      .seed_i ({seed_high_q, word_i}),
      .state_o(first_state),
      .load_o (load),
      .done_o (ready_o)
  );

  for (genvar lfsr = 0; lfsr < Lfsrs; lfsr++) begin : gen_lfsr
    chacha_lfsr u_lfsr (
        .clk_i,
        .load_i (load[lfsr]),
        .state_i(first_state),
        .step_i (step_q),
        .bits_o (bits[lfsr])
    );
  end

  assign masks_o = enabled_q ? bits : '0;

endmodule

`default_nettype wire
