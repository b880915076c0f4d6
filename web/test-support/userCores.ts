// Small cores with ports of their own, each with its bench file's keys.
const HANDSHAKE = {
  clock: 'clk',
  reset: { port: 'rst_n', active: 'low' },
  start: 'go',
  done: 'ready',
};

/** A domain-oriented AND. With `Refresh` at 0, each share of its result depends on b. */
export const MASKED_AND = {
  text: `module core #(parameter Refresh = 1) (
  input clk, input [3:0] a0, a1, b0, b1, fresh, output [3:0] q0, q1
);
  reg [3:0] inner0, inner1, cross0, cross1;
  reg [3:0] out0, out1;
  wire [3:0] z = Refresh ? fresh : 4'd0;
  always @(posedge clk) begin
    inner0 <= a0 & b0; cross0 <= (a0 & b1) ^ z;
    inner1 <= a1 & b1; cross1 <= (a1 & b0) ^ z;
    out0 <= inner0 ^ cross0; out1 <= inner1 ^ cross1;
  end
  assign q0 = out0, q1 = out1;
endmodule
`,
  bench: {
    ...{ clock: 'clk', cycles: 3, random: ['fresh'] },
    ...{ inputs: { a: ['a0', 'a1'], b: ['b0', 'b1'] }, outputs: { q: ['q0', 'q1'] } },
  },
};

/** Multiplies in 8 cycles after its start or, with `early`, stops once the multiplier is used up. */
export const MULTIPLIER = {
  text: `module core (
  input clk, rst_n, go, early, input [7:0] x, y, output reg [15:0] p, output reg ready
);
  reg [7:0] rest;
  reg [15:0] shifted;
  reg [2:0] step;
  always @(posedge clk or negedge rst_n)
    if (!rst_n) ready <= 1;
    else if (go) begin
      ready <= 0; p <= 0; rest <= x; shifted <= y; step <= 0;
    end else if (!ready) begin
      if (rest[0]) p <= p + shifted;
      rest <= rest >> 1; shifted <= shifted << 1; step <= step + 1;
      if (step == 7 || (early && rest == 0)) ready <= 1;
    end
endmodule
`,
  bench: { ...HANDSHAKE, constants: { early: 0 }, inputs: { x: 'x', y: 'y' }, outputs: { p: 'p' } },
  decidingLine: 14,
};
