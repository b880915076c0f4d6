`default_nettype none

// One round of SIMON 96/96 and of its key schedule, plain or in three shares. No latency.
//
//   x' = (x <<< 1)(x <<< 8) ^ (x <<< 2) ^ y ^ k,  y' = x
//
// It needs no random bits: y's shares mask the one AND, so for any sharing of the key the round
// permutes the sharings of the block, and a uniform one stays uniform.
module simon_round #(
    parameter int Shares = 1
) (
    input  wire logic                         sequence_bit_i,
    input  wire logic [Shares-1:0][1:0][47:0] block_i,         // x and y
    input  wire logic [Shares-1:0][1:0][47:0] key_i,           // of the next round, and this one
    output logic      [Shares-1:0][1:0][47:0] block_o,
    output logic      [Shares-1:0][1:0][47:0] key_o
);

  logic [Shares-1:0][47:0] rotated_1, rotated_8, linear, new_x;

  function automatic logic [47:0] rotate_left(logic [47:0] word, int places);
    return 48'({word, word} >> (48 - places));
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [47:0] x, y, key, next_key, constant;

    assign {x, y} = block_i[share];
    assign {next_key, key} = key_i[share];
    assign rotated_1[share] = rotate_left(x, 1);
    assign rotated_8[share] = rotate_left(x, 8);
    assign linear[share] = rotate_left(x, 2) ^ y ^ key;
    assign block_o[share] = {new_x[share], x};

    assign constant = share == 0 ? {{46{1'b1}}, 1'b0, sequence_bit_i} : '0;
    assign key_o[share] = {
      key ^ rotate_left(next_key, 48 - 3) ^ rotate_left(next_key, 48 - 4) ^ constant, next_key
    };
  end

  caesar_and_xor #(
      .Shares(Shares),
      .Width (48)
  ) u_and (
      .x_i(rotated_1),
      .y_i(rotated_8),
      .z_i(linear),
      .r_o(new_x)
  );

endmodule

`default_nettype wire
