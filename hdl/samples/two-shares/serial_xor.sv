// The step `d ^= a; d <<<= 16` of ChaCha's quarter round on two shares, one after the other, as a
// small processor would do it. It takes 16 cycles, and needs no fresh randomness.
//
// Each input must be shared afresh. No cycle then switches anything that depends on both shares,
// so only a test that combines two cycles can see the result.
module serial_xor (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic [31:0] a0_i, a1_i,
    input  logic [31:0] d0_i, d1_i,
    output logic [31:0] d0_o, d1_o
);

  localparam logic [3:0] FirstShareStep = 4'd5;
  localparam logic [3:0] SecondShareStep = 4'd9;

  function automatic logic [31:0] mix(logic [31:0] d, logic [31:0] a);
    return {d[15:0] ^ a[15:0], d[31:16] ^ a[31:16]};
  endfunction

  logic [3:0] step_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      step_q <= '0;
      d0_o   <= '0;
      d1_o   <= '0;
    end else begin
      step_q <= step_q + 4'd1;
      if (step_q == FirstShareStep) d0_o <= mix(d0_i, a0_i);
      if (step_q == SecondShareStep) d1_o <= mix(d1_i, a1_i);
    end
  end

endmodule
