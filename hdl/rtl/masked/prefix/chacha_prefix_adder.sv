`default_nettype none

// A Sklansky adder in three shares, after Schneider, Moradi and Gueneysu (ACNS 2015). With 32 bits,
// an addition takes 8 cycles and 152 fresh bits: fetch, level 0, five levels of the tree, and the sum.
// The sharings of the operands must be uniform and independent. The carries' are then independent of
// them, so the sum can be share-wise.
//
// Every register is written once, from zero, and cleared at the edge that takes the sum, so that no
// gate sees two additions. Every refreshed gate has its own mask wires, which hold until that edge:
// a gate that shared wires with the one before it would see a value and the bits that mask it.
module chacha_prefix_adder
  import chacha_prefix_pkg::*;
#(
    parameter  int Width     = 32,
    localparam int Depth     = $clog2(Width),
    localparam int Refreshes = refreshed_before(Depth + 1, Width)
) (
    input  wire logic                       clk_i,
    input  wire tree_t                      tree_i,
    input  wire logic  [1:0][Refreshes-1:0] masks_i,
    input  wire logic  [2:0][    Width-1:0] a_i,
    input  wire logic  [2:0][    Width-1:0] b_i,
    output logic       [2:0][    Width-1:0] sum_o
);

  if (Width != 2 ** Depth || Depth < 2 || Depth > Levels) begin : gen_bad_width
    $error("Width must be 4, 8, 16 or 32");
  end

  (* keep = "true" *) logic [2:0][Width-1:0] augend_q;
  (* keep = "true" *) logic [2:0][Width-1:0] addend_q;
  // Level 0. Nothing needs the carry out of the top bit.
  (* keep = "true" *) logic [2:0][Width-2:0] generate_q;
  (* keep = "true" *) logic [2:0][Width-1:0] propagate_q;

  logic [2:0][Refreshes-1:0] zeros;
  logic [2:0][Width-2:0] low_a, low_b, low_p, low_zeros, generate_d;

  assign zeros = {masks_i, masks_i[0] ^ masks_i[1]};

  for (genvar share = 0; share < 3; share++) begin : gen_share
    assign low_a[share] = augend_q[share][Width-2:0];
    assign low_b[share] = addend_q[share][Width-2:0];
    assign low_p[share] = propagate_q[share][Width-2:0];
    assign low_zeros[share] = zeros[share][Width-2:0];
  end

  chacha_ti_and #(.Width(Width - 1)) u_generate (.x_i(low_a), .y_i(low_b), .z_i(low_zeros), .r_o(generate_d));

  always_ff @(posedge clk_i) begin
    if (tree_i.clear) begin
      augend_q    <= '0;
      addend_q    <= '0;
      generate_q  <= '0;
      propagate_q <= '0;
    end else begin
      if (tree_i.fetch) augend_q <= a_i;
      if (tree_i.fetch) addend_q <= b_i;
      if (tree_i.level[0]) generate_q <= generate_d;
      if (tree_i.level[0]) propagate_q <= augend_q ^ addend_q;
    end
  end

  for (genvar level = 1; level <= Depth; level++) begin : gen_level
    logic [2:0][Width-2:0] earlier_g, earlier_p, g, p;

    if (level == 1) begin : gen_first
      assign {earlier_g, earlier_p} = {generate_q, low_p};
    end else begin : gen_later
      assign {earlier_g, earlier_p} = {gen_level[level-1].g, gen_level[level-1].p};
    end

    chacha_prefix_level #(
        .Width(Width),
        .Level(level)
    ) u_level (
        .clk_i,
        .write_i(tree_i.level[level]),
        .clear_i(tree_i.clear),
        .zeros_i(zeros),
        .g_i    (earlier_g),
        .p_i    (earlier_p),
        .g_o    (g),
        .p_o    (p)
    );
  end

  // After the last level every group reaches bit 0, so its g is the carry out of its top bit.
  for (genvar share = 0; share < 3; share++) begin : gen_sum
    assign sum_o[share] = propagate_q[share] ^ {gen_level[Depth].g[share], 1'b0};
  end

  logic [2:0][Width-2:0] unused_p;
  assign unused_p = gen_level[Depth].p;

endmodule

`default_nettype wire
