`default_nettype none

// PRESENT-80 with a round in each cycle, and its round keys made as it goes. The result is ready
// 32 cycles after the start, or 63 if `Hardened`. Protected, it has three shares and draws nothing.
//
// The key is added before the state's register, so a block's constant bits, whose shares are
// (c, 0, 0), have the key's masks by the time that they reach an S-box.
module present_cipher #(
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

  logic [Shares-1:0][63:0] state_d, state_q;
  logic [Shares-1:0][79:0] key_d, key_q;
  logic [Shares-1:0][67:0] to_sboxes, from_sboxes;
  logic [5:0] round;
  logic first_half, ends_round;

  round_counter #(
      .Rounds   (31),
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

  // Sixteen for the state, and one for the key.
  present_sboxes #(
      .Shares  (Shares),
      .Count   (17),
      .Hardened(Hardened)
  ) u_sboxes (
      .clk_i,
      .load_i(first_half),
      .x_i   (to_sboxes),
      .y_o   (from_sboxes)
  );

  // Bit b of S-box n moves to place 16b + n.
  function automatic logic [63:0] permute(logic [63:0] x);
    for (int place = 0; place < 64; place++) permute[16*(place%4)+place/4] = x[place];
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [79:0] first_key, next_key;
    logic [63:0] first_state;

    // SILC gives PRESENT its lowest byte first.
    assign first_key = {<<8{key_i[share]}};
    assign first_state = {<<8{block_i[share]}};
    assign block_o[share] = {<<8{state_q[share]}};

    assign to_sboxes[share] = {key_q[share][18:15], state_q[share]};
    assign next_key = {from_sboxes[share][67:64], key_q[share][14:0], key_q[share][79:19]} ^
        (share == 0 ? 80'(round) << 15 : '0);
    assign key_d[share] = start_i ? first_key : next_key;
    assign state_d[share] =
        (start_i ? first_state : permute(from_sboxes[share][63:0])) ^ key_d[share][79:16];
  end

  always_ff @(posedge clk_i) begin
    if (start_i || ends_round) state_q <= state_d;
    if (start_i || ends_round) key_q <= key_d;
  end

endmodule

`default_nettype wire
