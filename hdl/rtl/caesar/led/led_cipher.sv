`default_nettype none

// LED-80 as SILC uses it, with a round in each cycle. The result is ready 49 cycles after the
// start, or 97 if `Hardened`. Protected, it has three shares and draws nothing.
//
// The key is added before the state's register, so a block's constant bits, whose shares are
// (c, 0, 0), have the key's masks by the time that they reach an S-box.
module led_cipher #(
    parameter int Shares   = 1,
    parameter bit Hardened = 1'b0
) (
    input  wire logic                    clk_i,
    input  wire logic                    rst_ni,
    input  wire logic                    start_i,
    input  wire logic [Shares-1:0][79:0] key_i,
    input  wire logic [Shares-1:0][63:0] block_i,
    output logic                         ready_o,
    output logic      [Shares-1:0][63:0] block_o
);

  logic [Shares-1:0][63:0] state_d, state_q, substituted;
  logic [63:0] constants;
  logic [5:0] round, constant_q;
  logic first_half, ends_round, unused_round;

  round_counter #(
      .Rounds   (48),
      .TwoCycles(Hardened)
  ) u_counter (
      .clk_i,
      .rst_ni,
      .start_i,
      .ready_o,
      .round_o     (round),
      .first_half_o(first_half),
      .ends_round_o(ends_round)
  );

  // The first column holds the key's size, and the second the round's constant.
  assign constants = {
    {5'h0a, constant_q[5:3], 8'd0},
    {5'h08, constant_q[2:0], 8'd0},
    {5'h04, constant_q[5:3], 8'd0},
    {5'h06, constant_q[2:0], 8'd0}
  };
  assign unused_round = ^round[5:3];

  present_sboxes #(
      .Shares  (Shares),
      .Count   (16),
      .Hardened(Hardened)
  ) u_sboxes (
      .clk_i,
      .load_i(first_half),
      .x_i   (state_q ^ $bits(state_q)'(constants)),
      .y_o   (substituted)
  );

  // Multiplies each nibble of a row by x, modulo x^4 + x + 1.
  function automatic logic [15:0] double(logic [15:0] row);
    for (int at = 0; at < 16; at += 4) double[at+:4] = {row[at+1+:2], row[at], row[at+3]};
    return double ^ ((row >> 2) & 16'h2222);
  endfunction

  // ShiftRows, and MixColumnsSerial: four times, the rows move up and a new one is made.
  function automatic logic [63:0] diffuse(logic [63:0] x);
    logic [15:0] a, b, c, d;
    {a, b, c, d} = {x[63:48], x[43:32], x[47:44], x[23:16], x[31:24], x[3:0], x[15:4]};
    for (int step = 0; step < 4; step++) {a, b, c, d} = {b, c, d, double(double(a) ^ c ^ d) ^ b};
    return {a, b, c, d};
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [63:0] round_key;

    // The two halves of the key, padded with zeros, are added in turn after every fourth round.
    always_comb begin : choose_key
      if (start_i || round[2:0] == 3'd0) round_key = key_i[share][79:16];
      else round_key = {round[2:0] == 3'd4 ? key_i[share][15:0] : 16'd0, 48'd0};
    end

    assign state_d[share] = (start_i ? block_i[share] : diffuse(substituted[share])) ^ round_key;
  end

  always_ff @(posedge clk_i) begin
    if (start_i || ends_round) state_q <= state_d;
    if (start_i) constant_q <= 6'd1;
    else if (ends_round) constant_q <= {constant_q[4:0], constant_q[5] == constant_q[4]};
  end

  assign block_o = state_q;

endmodule

`default_nettype wire
