`default_nettype none

// One round of Ascon's permutation in seven cycles, with one 64-bit AND for all 64 S-boxes.
//
// An S-box is XORs, five ANDs that do not depend on each other, and XORs again. Steps 0 to 4 each
// begin an AND, which is ready two steps later. In step 6, `next_o` is the round's result. All but
// the AND is linear, and so works on each share alone. Constants and NOTs go to share 0.
module ascon_round
  import ascon_pkg::*;
#(
    parameter int Shares = 1
) (
    input  wire logic                clk_i,
    input  wire logic                run_i,
    input  wire logic   [       3:0] round_i,   // 0 to 11; a short permutation begins at 6
    input  wire logic   [       2:0] step_i,
    input  wire word_t  [       2:0] random_i,
    input  wire state_t [Shares-1:0] state_i,   // held for the whole round
    output state_t      [Shares-1:0] next_o
);

  state_t [Shares-1:0] mixed, substituted;
  word_t [Shares-1:0] left, right, product;
  word_t [Shares-1:0][3:0] products_q;

  function automatic word_t diffuse(word_t x, int first, int second);
    return x ^ word_t'({x, x} >> first) ^ word_t'({x, x} >> second);
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    localparam word_t Not = share == 0 ? '1 : '0;
    state_t x, chi;

    assign x = state_i[share];
    assign mixed[share][0] = x[0] ^ x[4];
    assign mixed[share][1] = x[1];
    assign mixed[share][2] = x[2] ^ x[1] ^ (Not & word_t'({~round_i, round_i}));
    assign mixed[share][3] = x[3];
    assign mixed[share][4] = x[4] ^ x[3];

    always_comb begin : choose_operands
      {left[share], right[share]} = {Not ^ mixed[share][0], mixed[share][1]};
      for (int step = 0; step < 4; step++) begin
        if (step_i == 3'(step))
          {left[share], right[share]} = {Not ^ mixed[share][step+1], mixed[share][(step+2)%5]};
      end
    end

    assign chi = mixed[share] ^ {product[share], products_q[share]};
    assign substituted[share][0] = chi[0] ^ chi[4];
    assign substituted[share][1] = chi[1] ^ chi[0];
    assign substituted[share][2] = chi[2] ^ Not;
    assign substituted[share][3] = chi[3] ^ chi[2];
    assign substituted[share][4] = chi[4];

    assign next_o[share][0] = diffuse(substituted[share][0], 19, 28);
    assign next_o[share][1] = diffuse(substituted[share][1], 61, 39);
    assign next_o[share][2] = diffuse(substituted[share][2], 1, 6);
    assign next_o[share][3] = diffuse(substituted[share][3], 10, 17);
    assign next_o[share][4] = diffuse(substituted[share][4], 7, 41);
  end

  caesar_and #(
      .Shares(Shares),
      .Width (64)
  ) u_and (
      .clk_i,
      .load_i    (run_i && step_i <= 3'd4),
      .multiply_i(run_i && step_i >= 3'd1 && step_i <= 3'd5),
      .x_i       (left),
      .y_i       (right),
      .random_i,
      .z_o       (product)
  );

  // The fifth product stays in the AND's own register.
  always_ff @(posedge clk_i) begin
    for (int share = 0; share < Shares; share++) begin
      for (int word = 0; word < 4; word++) begin
        if (run_i && step_i == 3'(word + 2)) products_q[share][word] <= product[share];
      end
    end
  end

endmodule

`default_nettype wire
