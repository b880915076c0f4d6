`default_nettype none

// S-boxes of TWINE, plain or in three shares. Each is a linear map of the inverse of v = x ^ 1 in
// GF(16), which takes two products: v^3 = v v^2, and v^14 = (v^3)^4 v^2.
//
// As in Diehl et al., there is no latency, and two fresh bits mask all four bits of v^3. That
// balances each bit, but the sharing of the nibble is not uniform. If `Hardened`, eight fresh bits
// make it uniform, a register takes it at `load_i`, and y follows a cycle later, while x holds.
// The sharing of y is never uniform: it must be added to an independent nibble whose sharing is.
module twine_sboxes #(
    parameter  int Shares   = 1,
    parameter  int Count    = 10,
    parameter  bit Hardened = 1'b0,
    localparam int MaskBits = Count * (Hardened ? 4 : 1)
) (
    input  wire logic                              clk_i,
    input  wire logic                              load_i,
    input  wire logic [       1:0][MaskBits-1:0]   random_i,
    input  wire logic [Shares-1:0][Count-1:0][3:0] x_i,
    output logic      [Shares-1:0][Count-1:0][3:0] y_o
);

  typedef logic [3:0][Count-1:0] sliced_t;

  sliced_t [Shares-1:0] x, v, v2, v3, refreshed, held, v12, v14, y;

  function automatic sliced_t square(sliced_t a);
    return {a[3], a[3] ^ a[1], a[2], a[2] ^ a[0]};
  endfunction

  always_comb begin : slice
    foreach (x[share, place, box]) x[share][place][box] = x_i[share][box][place];
  end

  assign v = x ^ $bits(x)'({Count{1'b1}});

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    sliced_t inverse;
    assign inverse = v14[share];
    assign v2[share] = square(v[share]);
    assign v12[share] = square(square(held[share]));
    assign y[share] = {inverse[0] ^ inverse[1], inverse[0] ^ inverse[3], inverse[3:2]};
  end

  twine_multiplier #(
      .Shares(Shares),
      .Count (Count)
  ) u_cube (
      .x_i(v),
      .y_i(v2),
      .z_o(v3)
  );

  if (Shares > 1) begin : gen_refresh
    sliced_t first, second;
    assign first = {(Hardened ? 1 : 4) {random_i[0]}};
    assign second = {(Hardened ? 1 : 4) {random_i[1]}};
    assign refreshed = v3 ^ {first ^ second, second, first};
  end else begin : gen_no_refresh
    logic unused_random;
    assign unused_random = ^random_i;
    assign refreshed = v3;
  end

  if (Hardened) begin : gen_register
    sliced_t [Shares-1:0] cube_q;
    always_ff @(posedge clk_i) if (load_i) cube_q <= refreshed;
    assign held = cube_q;
  end else begin : gen_no_register
    logic unused_clock;
    assign unused_clock = clk_i ^ load_i;
    assign held = refreshed;
  end

  twine_multiplier #(
      .Shares(Shares),
      .Count (Count)
  ) u_inverse (
      .x_i(v12),
      .y_i(v2),
      .z_o(v14)
  );

  always_comb begin : gather
    foreach (y_o[share, box, place]) y_o[share][box][place] = y[share][place][box];
  end

endmodule

`default_nettype wire
