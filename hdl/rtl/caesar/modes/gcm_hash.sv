`default_nettype none

// GCM's hash, Y = (Y ^ block) H in GF(2^128), by Horner's rule with one bit of Y ^ block in a
// cycle. The most significant bit of a block is the coefficient of x^0. A product takes 128 cycles.
//
// Protected, it has two shares outside and three inside, and draws 2 random bits in a cycle. They
// enter the product at x^0 as a sharing of 0, and move up with it, so after 128 cycles the
// product's sharing is uniform and new. A block that is added to it thus gets its third share for
// nothing. So does H, which is added to the product of a run with an operand of 0.
//
// Until then the product is not uniform, but its share s depends only on shares s and s + 1 of the
// operands, and meets no other share of the product.
module gcm_hash #(
    parameter int Shares = 1
) (
    input  wire logic                     clk_i,
    input  wire logic                     rst_ni,
    input  wire logic [1:0]               random_i,
    // At most one command at a time, and only while ready.
    input  wire logic                     clear_i,    // Y = 0
    input  wire logic                     set_key_i,  // H = block, after `clear_i`
    input  wire logic                     absorb_i,   // Y = (Y ^ block) H
    input  wire logic                     finish_i,   // tag = Y ^ block
    input  wire logic [Shares-1:0][127:0] block_i,
    output logic                          ready_o,
    output logic      [Shares-1:0][127:0] tag_o
);

  localparam int Inside = Shares == 1 ? 1 : 3;

  logic [Inside-1:0][127:0] key_q, operand_q, product_d, product_q, sum, operand_bit, shifted;
  logic [Inside-1:0] masks;
  logic [6:0] cycle_q;
  logic busy_q, begins;

  assign begins = clear_i || set_key_i || absorb_i;
  assign ready_o = !busy_q;
  assign sum = product_q ^ (128 * Inside)'(block_i);

  if (Shares == 1) begin : gen_plain
    logic unused_random;
    assign unused_random = ^random_i;
    assign masks = '0;
    assign tag_o = operand_q;
  end else if (Shares == 2) begin : gen_hybrid
    assign masks = {^random_i, random_i};
    // The operand is uniform in every cycle, so two of its shares may be added.
    assign tag_o = {operand_q[2] ^ operand_q[1], operand_q[0]};
  end else begin : gen_bad_shares
    $error("Shares must be 1 or 2");
  end

  for (genvar share = 0; share < Inside; share++) begin : gen_share
    logic overflow;

    // Times x, where x^128 is 1 + x + x^2 + x^7.
    assign overflow = product_q[share][0];
    assign shifted[share] = {masks[share], product_q[share][127:1]} ^
        {{3{overflow}}, 4'd0, overflow, 120'd0};
    assign operand_bit[share] = {128{operand_q[share][0]}};
  end

  caesar_and_xor #(
      .Shares(Inside),
      .Width (128)
  ) u_and (
      .x_i(operand_bit),
      .y_i(key_q),
      .z_i(shifted),
      .r_o(product_d)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      busy_q  <= 1'b0;
      cycle_q <= '0;
    end else begin
      busy_q <= begins || (busy_q && cycle_q != '1);
      if (busy_q) cycle_q <= cycle_q + 7'd1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (set_key_i) key_q <= sum;

    if (begins) product_q <= '0;
    else if (busy_q) product_q <= product_d;

    for (int share = 0; share < Inside; share++) begin
      if (clear_i) operand_q[share] <= '0;
      else if (absorb_i || finish_i) operand_q[share] <= sum[share];
      else if (busy_q) operand_q[share] <= operand_q[share] >> 1;
    end
  end

endmodule

`default_nettype wire
