`default_nettype none

// The linear steps of a Keccak round, theta, rho and pi, on one share. No latency.
module ketje_linear
  import ketje_pkg::*;
(
    input  wire state_t state_i,
    output state_t      state_o
);

  // How far rho rotates each lane, an octal digit for each, with lane 0 last.
  localparam logic [25*3-1:0] Rotations = 75'o60522_05751_71323_47644_34610;

  lane_t [4:0] parity, before_column, after_column;
  state_t mixed;

  assign parity = state_i[4:0] ^ state_i[9:5] ^ state_i[14:10] ^ state_i[19:15] ^ state_i[24:20];

  for (genvar x = 0; x < 5; x++) begin : gen_column
    assign before_column[x] = parity[(x+4)%5];
    assign after_column[x]  = {parity[(x+1)%5][6:0], parity[(x+1)%5][7]};
  end

  assign mixed = state_i ^ {5{before_column ^ after_column}};

  for (genvar lane = 0; lane < 25; lane++) begin : gen_lane
    localparam int Source = pi_source(lane);
    localparam int Rotation = int'(Rotations[3*Source+:3]);
    assign state_o[lane] = lane_t'({2{mixed[Source]}} >> (8 - Rotation));
  end

endmodule

`default_nettype wire
