`default_nettype none

// Says which phase of a message the core is in, from the blocks that it has taken. The ports work
// a block ahead of it and a block behind. Nothing in the design depends on this.
module caesar_phase
  import caesar_pkg::*;
(
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire phase_e port_phase_i,   // counts while the core is idle
    input  wire logic   start_i,
    input  wire logic   block_taken_i,
    input  wire logic   is_text_i,
    input  wire logic   is_last_i,
    input  wire logic   has_tag_i,
    input  wire logic   finished_i,
    output phase_e      phase_o
);

  phase_e phase_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) phase_q <= PhaseIdle;
    else if (start_i) phase_q <= PhaseInitialise;
    else if (finished_i) phase_q <= PhaseIdle;
    else if (has_tag_i) phase_q <= PhaseTag;
    else if (block_taken_i && !is_text_i) phase_q <= PhaseAad;
    else if (block_taken_i) phase_q <= is_last_i ? PhaseFinalise : PhaseMessage;
  end

  assign phase_o = phase_q == PhaseIdle ? port_phase_i : phase_q;

endmodule

`default_nettype wire
