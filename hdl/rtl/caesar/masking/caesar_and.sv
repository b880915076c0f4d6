`default_nettype none

// x AND y, either plain or as the hybrid threshold gate of Diehl et al.: two shares outside, and
// three inside. It takes two cycles either way, and can begin a product in every cycle.
//
// `load_i` reshares the operands and registers them, with two fresh bits for each bit. Then
// `multiply_i` registers the threshold AND, masked by a third. So the two shares of z are uniform,
// and independent of the operands'. Share s of x and share s of y together must reveal nothing.
module caesar_and #(
    parameter int Shares = 2,
    parameter int Width  = 8
) (
    input  wire logic                         clk_i,
    input  wire logic                         load_i,
    input  wire logic                         multiply_i,
    input  wire logic [Shares-1:0][Width-1:0] x_i,
    input  wire logic [Shares-1:0][Width-1:0] y_i,
    input  wire logic [       2:0][Width-1:0] random_i,
    output logic      [Shares-1:0][Width-1:0] z_o
);

  localparam int Inside = Shares == 1 ? 1 : 3;

  logic [Inside-1:0][Width-1:0] x_d, x_q, y_d, y_q, product_d, product_q;

  always_ff @(posedge clk_i) begin
    if (load_i) {x_q, y_q} <= {x_d, y_d};
    if (multiply_i) product_q <= product_d;
  end

  if (Shares == 1) begin : gen_plain
    logic unused_random;
    assign unused_random = ^random_i;
    assign {x_d, y_d} = {x_i, y_i};
    assign product_d = x_q & y_q;
    assign z_o = product_q;
  end else if (Shares == 2) begin : gen_hybrid
    caesar_reshare #(
        .Width(Width)
    ) u_reshare_x (
        .shares_i(x_i),
        .mask_i  (random_i[0]),
        .shares_o(x_d)
    );
    caesar_reshare #(
        .Width(Width)
    ) u_reshare_y (
        .shares_i(y_i),
        .mask_i  (random_i[1]),
        .shares_o(y_d)
    );
    chacha_ti_and #(
        .Width(Width)
    ) u_and (
        .x_i(x_q),
        .y_i(y_q),
        .z_i({random_i[2], random_i[2], Width'(0)}),
        .r_o(product_d)
    );
    // Shares 0 and 1 of the product hold the mask, so each share of z holds it once.
    assign z_o = {product_q[2] ^ product_q[1], product_q[0]};
  end else begin : gen_bad_shares
    $error("Shares must be 1 or 2");
  end

endmodule

`default_nettype wire
