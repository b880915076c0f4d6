`default_nettype none

// One share of AES's state and round key, with all that is linear. aes_control.sv gives the order.
//
// ShiftRows moves no byte. A column is written where its four bytes were read, so after round n,
// row r of column c is kept in column c + n r, modulo 4.
module aes_datapath
  import aes_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       load_i,
    input  wire logic       run_i,
    input  wire block_t     key_i,
    input  wire block_t     block_i,
    output block_t          block_o,
    input  wire logic       read_key_i,
    input  wire logic [1:0] read_round_i,
    input  wire logic [1:0] read_column_i,
    input  wire logic [1:0] read_row_i,
    output logic      [7:0] to_sbox_o,
    input  wire logic [7:0] from_sbox_i,
    input  wire logic       write_key_i,
    input  wire logic [7:0] round_constant_i,
    input  wire logic       write_state_i,
    input  wire logic [1:0] write_round_i,
    input  wire logic [1:0] write_column_i,
    input  wire logic       last_round_i
);

  block_t state_q, round_key_q, whitened, next_key;
  logic [2:0][7:0] substituted_q;
  column_t substituted, rotated_key, new_column;
  logic [15:0][7:0] state_bytes;
  logic [1:0] read_place;

  assign state_bytes = state_q;
  assign read_place = read_column_i + read_round_i * read_row_i;
  assign rotated_key = {round_key_q[0][2:0], round_key_q[0][3]};
  assign to_sbox_o = read_key_i ? rotated_key[~read_row_i] : state_bytes[~{read_place, read_row_i}];

  assign whitened = block_i ^ key_i;
  assign substituted = {substituted_q, from_sbox_i};
  assign new_column =
      (last_round_i ? substituted : mix_column(substituted)) ^ round_key_q[~write_column_i];

  always_comb begin : key_schedule
    column_t word;
    word = substituted ^ {round_constant_i, 24'd0};
    for (int place = 3; place >= 0; place--) begin
      word ^= round_key_q[place];
      next_key[place] = word;
    end
  end

  always_ff @(posedge clk_i) begin
    if (run_i) substituted_q <= substituted[2:0];

    if (load_i) round_key_q <= key_i;
    else if (write_key_i) round_key_q <= next_key;

    for (int column = 0; column < 4; column++) begin
      for (int row = 0; row < 4; row++) begin
        if (load_i) state_q[3-column][3-row] <= whitened[3-column][3-row];
        else if (write_state_i && write_column_i + write_round_i * 2'(row) == 2'(column))
          state_q[3-column][3-row] <= new_column[3-row];
      end
    end
  end

  always_comb begin : after_ten_rounds
    for (int column = 0; column < 4; column++) begin
      for (int row = 0; row < 4; row++) begin
        block_o[3-column][3-row] = state_q[3-(column+10*row)%4][3-row];
      end
    end
  end

endmodule

`default_nettype wire
