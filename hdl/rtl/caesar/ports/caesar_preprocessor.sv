`default_nettype none

// Turns the input ports' words into a key, a nonce and blocks, all in shares. Each lane is masked
// before its first register, with 8 (Shares - 1) fresh bits for each byte.
module caesar_preprocessor
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
#(
    parameter  int Shares    = 1,
    localparam int LaneBits  = 8 * LaneBytes,
    localparam int MaskWidth = port_width(LaneBits * (Shares - 1))
) (
    input  wire logic                                clk_i,
    input  wire logic                                rst_ni,
    input  wire logic                                enable_i,
    input  wire logic [         31:0]                public_i,
    input  wire logic                                public_valid_i,
    output logic                                     public_ready_o,
    input  wire logic [         31:0]                secret_i,
    input  wire logic                                secret_valid_i,
    output logic                                     secret_ready_o,
    input  wire logic [MaskWidth-1:0]                masks_i,
    output logic                                     masks_used_o,
    // To the core.
    output logic                                     start_o,
    output logic                                     decrypt_o,
    output logic      [Shares-1:0][  8*KeyBytes-1:0] key_o,
    output logic      [Shares-1:0][8*NonceBytes-1:0] nonce_o,
    output logic      [Shares-1:0][8*BlockBytes-1:0] block_o,
    output block_info_t                              info_o,
    output logic                                     block_valid_o,
    input  wire logic                                block_ready_i,
    // To the post-processor.
    output logic      [        15:0]                 segment_bytes_o,
    output logic                                     segment_is_last_o,
    output logic                                     segment_valid_o,
    input  wire logic                                segment_ready_i,
    output logic      [LaneBits-1:0]                 tag_o,
    output logic                                     tag_valid_o,
    input  wire logic                                tag_ready_i,
    input  wire logic                                finished_i,
    output logic                                     refused_o,
    output phase_e                                   phase_o
);

  localparam int Lanes = BlockBytes / LaneBytes;

  logic [LaneBits-1:0] lane;
  logic [Shares-1:0][LaneBits-1:0] lane_shares;
  logic to_key, refresh_key, to_nonce, to_block, has_room, block_ends;
  block_info_t next_info;
  logic [Shares-1:0][8*KeyBytes-1:0] key_q;
  logic [Shares-1:0][8*NonceBytes-1:0] nonce_q;

  caesar_parser u_parser (
      .clk_i,
      .rst_ni,
      .enable_i,
      .public_i,
      .public_valid_i,
      .public_ready_o,
      .secret_i,
      .secret_valid_i,
      .secret_ready_o,
      .lane_o          (lane),
      .to_key_o        (to_key),
      .refresh_key_o   (refresh_key),
      .to_nonce_o      (to_nonce),
      .to_block_o      (to_block),
      .block_has_room_i(has_room),
      .block_ends_i    (block_ends),
      .info_o          (next_info),
      .tag_valid_o,
      .tag_ready_i,
      .segment_bytes_o,
      .segment_is_last_o,
      .segment_valid_o,
      .segment_ready_i,
      .start_o,
      .decrypt_o,
      .finished_i,
      .refused_o,
      .phase_o
  );

  if (Shares > 1) begin : gen_masked
    chacha_encoder #(
        .Shares(Shares),
        .Width (LaneBits)
    ) u_encoder (
        .value_i (lane),
        .masks_i,
        .shares_o(lane_shares)
    );
  end else begin : gen_plain
    logic unused_masks;
    assign unused_masks = ^masks_i;
    assign lane_shares  = lane;
  end

  assign masks_used_o = to_key || refresh_key || to_nonce || to_block;

  always_ff @(posedge clk_i) begin
    for (int share = 0; share < Shares; share++) begin
      // A key that is used again first goes once around, and takes up a new sharing of 0.
      if (to_key || refresh_key)
        key_q[share] <= {
          key_q[share][8*KeyBytes-LaneBits-1:0],
          lane_shares[share] ^ (refresh_key ? key_q[share][8*KeyBytes-1-:LaneBits] : '0)
        };
      if (to_nonce)
        nonce_q[share] <= {nonce_q[share][8*NonceBytes-LaneBits-1:0], lane_shares[share]};
    end
  end

  if (Lanes == 1) begin : gen_queue
    caesar_queue #(
        .Width($bits(block_info_t) + Shares * LaneBits)
    ) u_queue (
        .clk_i,
        .rst_ni,
        .data_i ({next_info, lane_shares}),
        .valid_i(to_block),
        .ready_o(has_room),
        .data_o ({info_o, block_o}),
        .valid_o(block_valid_o),
        .ready_i(block_ready_i)
    );
    assign block_ends = 1'b1;
  end else begin : gen_block
    logic [Shares-1:0][Lanes-1:0][LaneBits-1:0] block_q;
    block_info_t info_q;
    // One bit for each lane, of which the next to be filled is high.
    logic [Lanes-1:0] place_q;
    logic full_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        place_q <= 1 << (Lanes - 1);
        full_q  <= 1'b0;
      end else begin
        if (to_block) place_q <= {place_q[0], place_q[Lanes-1:1]};
        full_q <= full_q ? !block_ready_i : to_block && block_ends;
      end
    end

    always_ff @(posedge clk_i) begin
      if (to_block && place_q[Lanes-1]) info_q <= next_info;
      for (int share = 0; share < Shares; share++) begin
        for (int place = 0; place < Lanes; place++) begin
          if (to_block && place_q[place]) block_q[share][place] <= lane_shares[share];
        end
      end
    end

    assign {has_room, block_ends} = {!full_q, place_q[0]};
    assign {block_o, info_o, block_valid_o} = {block_q, info_q, full_q};
  end

  assign key_o   = key_q;
  assign nonce_o = nonce_q;
  assign tag_o   = lane;

endmodule

`default_nettype wire
