`default_nettype none

// A 40-bit LFSR on x^40 + x^21 + x^19 + x^2 + 1, of period 2^40 - 1.
// A step moves it on 32 places, so each bit of its sequence is on `bits_o` once.
module chacha_lfsr (
    input  wire logic        clk_i,
    input  wire logic        load_i,
    input  wire logic [39:0] state_i,  // not zero
    input  wire logic        step_i,
    output logic      [31:0] bits_o
);

  logic [39:0] state_q;

  // Sixteen places is as far as the taps reach without reading a new bit.
  function automatic logic [39:0] advance_16(logic [39:0] state);
    return {state[0+:16] ^ state[2+:16] ^ state[19+:16] ^ state[21+:16], state[39:16]};
  endfunction

  always_ff @(posedge clk_i) begin
    if (load_i) state_q <= state_i;
    else if (step_i) state_q <= advance_16(advance_16(state_q));
  end

  assign bits_o = state_q[31:0];

endmodule

`default_nettype wire
