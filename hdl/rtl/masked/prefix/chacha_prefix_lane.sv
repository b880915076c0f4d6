`default_nettype none

// All that is linear in the block function, for one share: which words the adders take, and the XORs
// and rotations on the way back. The other two shares are not ports, so a glitch cannot join them.
module chacha_prefix_lane
  import chacha_pkg::*;
  import chacha_prefix_pkg::*;
(
    input  wire route_t            route_i,
    input  wire state_t            state_i,
    input  wire state_t            encoded_i,
    output word_t      [Units-1:0] augends_o,
    output word_t      [Units-1:0] addends_o,
    input  wire word_t [Units-1:0] sums_i,
    output state_t                 next_o      // for the rows that are written
);

  logic [3:0] unused_written;
  assign unused_written = route_i.written;

  for (genvar unit = 0; unit < Units; unit++) begin : gen_fetch
    quarter_t words, augends;
    word_t input_word;

    for (genvar row = 0; row < 4; row++) begin : gen_row
      assign words[row] =
          route_i.diagonal ? state_i[word_of(row, unit, 1'b1)] : state_i[word_of(row, unit, 1'b0)];
    end

    // The rows of the input share mask wires, so a multiplexer that went from one straight to the
    // next would toggle by their unmasked difference. This one rests at zero in between.
    always_comb begin : select_input
      input_word = '0;
      for (int row = 0; row < 4; row++) begin
        input_word |= encoded_i[4*row+unit] & {32{route_i.input_row[row]}};
      end
    end

    // Rows 1 and 3 are augends only in the final addition, which is by columns.
    assign augends = {state_i[12+unit], words[2], state_i[4+unit], words[0]};
    assign augends_o[unit] = augends[route_i.augend_row];
    assign addends_o[unit] = route_i.finishing ? input_word : route_i.on_cb ? words[3] : words[1];
  end

  for (genvar column = 0; column < 4; column++) begin : gen_write
    quarter_t sums, results;
    word_t b, d, b_rotated, d_rotated;

    // The sum of the unit that has this column's word of each row.
    for (genvar row = 0; row < 4; row++) begin : gen_row
      assign sums[row] = route_i.diagonal ? sums_i[(4+column-row)%4] : sums_i[column];
      assign next_o[4*row+column] = route_i.loading ? encoded_i[4*row+column] : results[row];
    end

    assign b = state_i[4+column] ^ sums[1];
    assign d = state_i[12+column] ^ sums[3];
    assign b_rotated = route_i.second_half ? {b[24:0], b[31:25]} : {b[19:0], b[31:20]};
    assign d_rotated = route_i.second_half ? {d[23:0], d[31:24]} : {d[15:0], d[31:16]};
    assign results = {
      route_i.finishing ? sums_i[column] : d_rotated,
      sums[2],
      route_i.finishing ? sums_i[column] : b_rotated,
      sums[0]
    };
  end

endmodule

`default_nettype wire
