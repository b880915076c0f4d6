`default_nettype none

// AES-128 encryption with one S-box, for the state and the key schedule alike. A round takes 20
// cycles. It is busy for 205, and so can start a block in every 206th.
//
// Protected, it has two shares, and draws 36 random bits in a cycle. Share s of the key and share s
// of the block together must reveal nothing. The result's sharing is uniform, and independent of
// both.
module aes_cipher
  import aes_pkg::*;
#(
    parameter int Shares = 1
) (
    input  wire logic                     clk_i,
    input  wire logic                     rst_ni,
    input  wire logic [RandomBits-1:0]    random_i,
    input  wire logic                     start_i,   // takes the key and the block, while ready
    input  wire logic [Shares-1:0][127:0] key_i,
    input  wire logic [Shares-1:0][127:0] block_i,
    output logic                          ready_o,
    output logic      [Shares-1:0][127:0] block_o    // while ready, the last result
);

  logic read_key, write_key, write_state, last_round;
  logic [1:0] read_round, read_column, read_row, write_round, write_column;
  logic [7:0] round_constant;
  logic [Shares-1:0][7:0] to_sbox, from_sbox;

  aes_control u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .ready_o,
      .read_key_o      (read_key),
      .read_round_o    (read_round),
      .read_column_o   (read_column),
      .read_row_o      (read_row),
      .write_key_o     (write_key),
      .round_constant_o(round_constant),
      .write_state_o   (write_state),
      .write_round_o   (write_round),
      .write_column_o  (write_column),
      .last_round_o    (last_round)
  );

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    aes_datapath u_datapath (
        .clk_i,
        .load_i          (start_i),
        .run_i           (!ready_o),
        .key_i           (key_i[share]),
        .block_i         (block_i[share]),
        .block_o         (block_o[share]),
        .read_key_i      (read_key),
        .read_round_i    (read_round),
        .read_column_i   (read_column),
        .read_row_i      (read_row),
        .to_sbox_o       (to_sbox[share]),
        .from_sbox_i     (from_sbox[share]),
        .write_key_i     (write_key),
        .round_constant_i(share == 0 ? round_constant : '0),
        .write_state_i   (write_state),
        .write_round_i   (write_round),
        .write_column_i  (write_column),
        .last_round_i    (last_round)
    );
  end

  aes_sbox #(
      .Shares(Shares)
  ) u_sbox (
      .clk_i,
      .run_i (!ready_o),
      .random_i,
      .byte_i(to_sbox),
      .byte_o(from_sbox)
  );

endmodule

`default_nettype wire
