`default_nettype none

// Takes the seed and the switch of a masked design, and decides whether it may encrypt.
//
// It may once a seed has been expanded, or while masks are switched off. A seed is the last two
// words written since the reset, high word first. It is not zero, which is what a host sends if it
// has none to give.
module chacha_seed_control
  import chacha_pkg::*;
  import chacha_masked_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic [ 3:0] control_i,
    input  wire word_t       word_i,
    input  wire logic        run_i,       // a block is wanted, under way or in use
    input  wire logic        clear_i,     // that block is used up or abandoned
    input  wire logic        expanded_i,  // the expander is idle after this edge
    output logic             expand_o,
    output logic      [63:0] seed_o,
    output logic             enabled_o,
    output logic             ready_o,
    output mask_status_e     status_o
);

  word_t seed_high_q;
  logic high_written_q;
  logic seeded_d, seeded_q;
  logic enabled_d, enabled_q;
  // Switching masks on does not mask a block that was begun without them.
  logic unmasked_block_q;
  // Registered, because it fans out to the enables of the whole design.
  logic ready_q;
  logic seeding, completing, zero_seed;

  assign seeding = control_i == ControlSeed;
  // The zero test sees only seed words, or it would toggle with the key and the plaintext.
  assign seed_o = {seed_high_q, seeding ? word_i : 32'd0};
  assign completing = seeding && high_written_q;
  assign zero_seed = completing && seed_o == '0;
  assign expand_o = completing && !zero_seed;
  assign seeded_d = seeding ? expand_o : seeded_q;
  assign enabled_d = control_i == ControlRandomness ? word_i[0] : enabled_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      seed_high_q      <= '0;
      high_written_q   <= 1'b0;
      seeded_q         <= 1'b0;
      enabled_q        <= 1'b1;
      unmasked_block_q <= 1'b0;
      ready_q          <= 1'b0;
    end else begin
      if (seeding) begin
        seed_high_q    <= word_i;
        high_written_q <= 1'b1;
      end
      seeded_q         <= seeded_d;
      enabled_q        <= enabled_d;
      unmasked_block_q <= !clear_i && (unmasked_block_q || (run_i && !enabled_q));
      ready_q          <= expanded_i && (seeded_d || !enabled_d);
    end
  end

  always_comb begin : status
    if (enabled_q && !seeded_q) status_o = Unseeded;
    else if (enabled_q && !unmasked_block_q) status_o = Masked;
    else status_o = MasksOff;
  end

  assign enabled_o = enabled_q;
  assign ready_o   = ready_q;

endmodule

`default_nettype wire
