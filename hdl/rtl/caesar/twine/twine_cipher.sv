`default_nettype none

// TWINE-80 with a round in each cycle, and its round keys made as it goes. The result is ready
// 37 cycles after the start, or 73 if `Hardened`. Protected, it has three shares.
//
// In the state and the key alike, an S-box's output is only added to another nibble. So a round
// permutes the sharings, and keeps them uniform, although the S-box's own output is not.
module twine_cipher #(
    parameter  int Shares     = 1,
    parameter  bit Hardened   = 1'b0,
    localparam int Sboxes     = 10,  // eight for the state, and two for the key
    localparam int RandomBits = Sboxes * (Hardened ? 8 : 2)
) (
    input  wire logic                    clk_i,
    input  wire logic                    rst_ni,
    input  wire logic [RandomBits-1:0]   random_i,
    input  wire logic                    start_i,
    input  wire logic [Shares-1:0][79:0] key_i,
    input  wire logic [Shares-1:0][63:0] block_i,
    output logic                         ready_o,
    output logic      [Shares-1:0][63:0] block_o
);

  // Nibble 0 is the first, and most significant. The shuffle moves nibble n to digit n of this.
  localparam logic [63:0] Shuffle = 64'h50147c38_d692fabe;

  logic [Shares-1:0][63:0] state_d, state_q;
  logic [Shares-1:0][79:0] key_d, key_q;
  logic [Shares-1:0][4*Sboxes-1:0] to_sboxes, from_sboxes;
  logic [5:0] unused_round, constant_q;
  logic first_half, ends_round;

  round_counter #(
      .Rounds   (36),
      .TwoCycles(Hardened)
  ) u_counter (
      .clk_i,
      .rst_ni,
      .start_i,
      .ready_o,
      .round_o     (unused_round),
      .first_half_o(first_half),
      .ends_round_o(ends_round)
  );

  twine_sboxes #(
      .Shares  (Shares),
      .Count   (Sboxes),
      .Hardened(Hardened)
  ) u_sboxes (
      .clk_i,
      .load_i(first_half),
      .random_i,
      .x_i   (to_sboxes),
      .y_o   (from_sboxes)
  );

  // The lowest bit of nibble n of a block, before the shuffle and after it.
  function automatic int source(int n);
    return 60 - 4 * n;
  endfunction

  function automatic int target(int n);
    return source(int'(Shuffle[source(n)+:4]));
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [3:0] k[20];
    logic [31:0] left, right, round_key, sum;
    logic [63:0] shuffled;
    logic [7:0] of_key;
    logic [5:0] constant;

    for (genvar n = 0; n < 20; n++) begin : gen_key
      assign k[n] = key_q[share][76-4*n+:4];
    end

    for (genvar n = 0; n < 16; n += 2) begin : gen_pair
      localparam int Pair = 28 - 2 * n;
      localparam int LeftGoes = target(n);
      localparam int RightGoes = target(n + 1);

      assign {left[Pair+:4], right[Pair+:4]} = state_q[share][source(n+1)+:8];
      assign {shuffled[LeftGoes+:4], shuffled[RightGoes+:4]} = {left[Pair+:4], sum[Pair+:4]};
      // The last round has no shuffle, so the output undoes it.
      assign block_o[share][source(n+1)+:8] = {
        state_q[share][LeftGoes+:4], state_q[share][RightGoes+:4]
      };
    end

    assign round_key = {k[1], k[3], k[4], k[6], k[13], k[14], k[15], k[16]};
    assign to_sboxes[share] = {k[0], k[16], left ^ round_key};
    assign sum = right ^ from_sboxes[share][31:0];
    assign state_d[share] = start_i ? block_i[share] : shuffled;

    assign of_key = from_sboxes[share][39:32];
    assign constant = share == 0 ? constant_q : '0;
    assign key_d[share] = start_i ? key_i[share] : {
      {k[4] ^ of_key[3:0], k[5], k[6], k[7] ^ 4'(constant[5:3])},
      {k[8], k[9], k[10], k[11], k[12], k[13], k[14], k[15]},
      {k[16], k[17], k[18], k[19] ^ 4'(constant[2:0])},
      {k[1] ^ of_key[7:4], k[2], k[3], k[0]}
    };
  end

  always_ff @(posedge clk_i) begin
    if (start_i || ends_round) state_q <= state_d;
    if (start_i || ends_round) key_q <= key_d;
    // The constants are the powers of x, modulo x^6 + x + 1.
    if (start_i) constant_q <= 6'd1;
    else if (ends_round)
      constant_q <= {constant_q[4:1], constant_q[0] ^ constant_q[5], constant_q[5]};
  end

endmodule

`default_nettype wire
