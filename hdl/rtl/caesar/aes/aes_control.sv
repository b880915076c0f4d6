`default_nettype none

// The order in which AES's bytes pass its one S-box. A round sends five words of four bytes: the
// round key's last word, and then the four columns of ShiftRows. A word's last byte comes out eight
// cycles after its first went in, and the whole word is then written.
//
// So two columns are written while the next round has begun. It reads neither before then, because
// the key's word goes first, and the two are in rows 2 and 3 of its first column.
module aes_control
  import aes_pkg::*;
(
    input  wire logic  clk_i,
    input  wire logic  rst_ni,
    input  wire logic  start_i,
    output logic       ready_o,
    // The byte that enters the S-box at this edge.
    output logic       read_key_o,
    output logic [1:0] read_round_o,    // modulo 4
    output logic [1:0] read_column_o,
    output logic [1:0] read_row_o,
    // The word whose last byte is leaving it.
    output logic       write_key_o,
    output logic [7:0] round_constant_o,
    output logic       write_state_o,
    output logic [1:0] write_round_o,   // modulo 4
    output logic [1:0] write_column_o,
    output logic       last_round_o
);

  logic busy_q;
  logic [3:0] round_q, write_round;  // from 1; the last writes fall in round 11
  logic [2:0] word_q;  // 0 to 3 for a column, and 4 for the key
  logic [1:0] row_q;
  logic [7:0] round_constant_q;
  logic is_late, writes;

  assign is_late = word_q == 3'd4 || word_q == 3'd0;
  assign write_round = round_q - 4'(is_late);
  assign writes = busy_q && row_q == '0 && write_round != '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) busy_q <= 1'b0;
    else if (start_i) busy_q <= 1'b1;
    else if (round_q == 4'd11 && word_q == 3'd0) busy_q <= 1'b0;
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      {round_q, word_q, row_q} <= {4'd1, 3'd4, 2'd0};
      round_constant_q <= 8'h01;
    end else if (busy_q) begin
      row_q <= row_q + 2'd1;
      if (row_q == 2'd3) word_q <= word_q == 3'd4 ? '0 : word_q + 3'd1;
      if (row_q == 2'd3 && word_q == 3'd3) round_q <= round_q + 4'd1;
      if (write_key_o) round_constant_q <= xtime(round_constant_q);
    end
  end

  assign ready_o = !busy_q;
  assign read_key_o = word_q == 3'd4;
  assign read_round_o = round_q[1:0];
  assign read_column_o = word_q[1:0];
  assign read_row_o = row_q;
  assign write_key_o = writes && word_q == 3'd1;
  assign round_constant_o = round_constant_q;
  assign write_state_o = writes && word_q != 3'd1;
  assign write_round_o = write_round[1:0];
  assign write_column_o = word_q == 3'd0 ? 2'd3 : word_q[1:0] - 2'd2;
  assign last_round_o = write_round == 4'd10;

endmodule

`default_nettype wire
