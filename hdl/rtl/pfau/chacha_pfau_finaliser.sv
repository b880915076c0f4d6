`default_nettype none

// Adds the initial matrix to a finished one, XORs the sum with a block of data, and holds the
// result until it is taken. It stops the rounds while it has no data, or no room.
//
// With four words, a block arrives as its four diagonals. The output register puts them in order,
// and the data is acknowledged with the last.
module chacha_pfau_finaliser
  import chacha_pkg::*;
#(
    parameter int Words = 16  // 16 or 4
) (
    input  wire logic              clk_i,
    input  wire logic              rst_ni,
    /* verilator lint_off UNUSEDSIGNAL */
    input  wire logic              flush_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  wire state_t            initial_i,
    input  wire word_t [Words-1:0] result_i,
    input  wire logic              done_i,
    output logic                   stall_o,
    output logic                   finished_o,
    input  wire logic              data_valid_i,
    output logic                   data_ready_o,
    input  wire state_t            data_i,
    output logic                   cipher_valid_o,
    input  wire logic              cipher_ready_i,
    output state_t                 cipher_o
);

  state_t cipher_q;
  logic valid_q;
  word_t [Words-1:0] addends, text, keystream, encrypted;
  logic room, take, last;

  assign room = !valid_q || cipher_ready_i;
  assign take = done_i && data_valid_i && room;
  assign stall_o = done_i && !take;
  assign data_ready_o = done_i && room && last;
  assign finished_o = take && last;

  chacha_final_add #(
      .Words(Words)
  ) u_final_add (
      .state_i  (result_i),
      .initial_i(addends),
      .sum_o    (keystream)
  );

  assign encrypted = keystream ^ text;

  if (Words == 16) begin : gen_whole
    assign {addends, text, last} = {initial_i, data_i, 1'b1};

    always_ff @(posedge clk_i) begin
      if (take) cipher_q <= encrypted;
    end
  end else begin : gen_diagonals
    logic [1:0] diagonal_q;

    assign last = diagonal_q == 2'd3;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) diagonal_q <= '0;
      else if (flush_i) diagonal_q <= '0;
      else if (take) diagonal_q <= diagonal_q + 1'b1;
    end

    for (genvar row = 0; row < 4; row++) begin : gen_row
      quarter_t initial_row, data_row;

      for (genvar lane = 0; lane < 4; lane++) begin : gen_lane
        assign initial_row[lane] = initial_i[word_of(row, lane, 1'b1)];
        assign data_row[lane] = data_i[word_of(row, lane, 1'b1)];
      end

      assign addends[row] = initial_row[diagonal_q];
      assign text[row] = data_row[diagonal_q];
    end

    always_ff @(posedge clk_i) begin
      for (int row = 0; row < 4; row++) begin
        for (int lane = 0; lane < 4; lane++) begin
          if (take && diagonal_q == 2'(lane)) cipher_q[4*row+(lane+row)%4] <= encrypted[row];
        end
      end
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) valid_q <= 1'b0;
    else valid_q <= finished_o || !room;
  end

  assign cipher_valid_o = valid_q;
  assign cipher_o = cipher_q;

endmodule

`default_nettype wire
