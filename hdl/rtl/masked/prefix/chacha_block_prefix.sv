`default_nettype none

// Block function in three shares, on four prefix adders that serve the final addition too. It encodes
// `block_i` a row at a time after a start, and again for that addition, so `block_i` must hold until
// `done_o`. It keeps its result until cleared.
module chacha_block_prefix
  import chacha_pkg::*;
  import chacha_prefix_pkg::*;
(
    input  wire logic                      clk_i,
    input  wire logic                      rst_ni,
    input  wire logic                      start_i,
    input  wire logic                      clear_i,
    input  wire state_t                    block_i,
    input  wire adder_masks_t [ Units-1:0] adder_masks_i,
    input  wire quarter_t     [Shares-2:0] row_masks_i,
    output logic                           masks_spent_o,
    output state_t            [Shares-1:0] block_o,
    output logic                           done_o
);

  (* keep = "true" *) state_t [Shares-1:0] state_q;

  state_t [Shares-1:0] encoded, state_d;
  state_t [Shares-2:0] state_masks, unused_shares;
  word_t [Shares-1:0][Units-1:0] augends, addends, sums;
  state_t masked;
  tree_t tree;
  route_t route;

  chacha_prefix_control u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .clear_i,
      .tree_o (tree),
      .route_o(route),
      .masks_spent_o,
      .done_o
  );

  // Each row is masked before one is chosen, so no multiplexer switches between unmasked words.
  assign state_masks = {{4{row_masks_i[1]}}, {4{row_masks_i[0]}}};

  chacha_encoder #(
      .Shares(Shares),
      .Width ($bits(state_t))
  ) u_encoder (
      .value_i (block_i),
      .masks_i (state_masks),
      .shares_o({unused_shares, masked})
  );

  // Shares 1 and 2 bypass the encoder, so that synthesis sees that their four rows are identical.
  assign encoded = {state_masks, masked};

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    chacha_prefix_lane u_lane (
        .route_i  (route),
        .state_i  (state_q[share]),
        .encoded_i(encoded[share]),
        .augends_o(augends[share]),
        .addends_o(addends[share]),
        .sums_i   (sums[share]),
        .next_o   (state_d[share])
    );
  end

  for (genvar unit = 0; unit < Units; unit++) begin : gen_unit
    chacha_prefix_adder u_adder (
        .clk_i,
        .tree_i (tree),
        .masks_i(adder_masks_i[unit]),
        .a_i    ({augends[2][unit], augends[1][unit], augends[0][unit]}),
        .b_i    ({addends[2][unit], addends[1][unit], addends[0][unit]}),
        .sum_o  ({sums[2][unit], sums[1][unit], sums[0][unit]})
    );
  end

  always_ff @(posedge clk_i) begin
    for (int share = 0; share < Shares; share++) begin
      for (int row = 0; row < 4; row++) begin
        if (route.written[row]) state_q[share][4*row+:4] <= state_d[share][4*row+:4];
      end
    end
  end

  assign block_o = state_q;

endmodule

`default_nettype wire
