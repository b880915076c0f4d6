`default_nettype none

// Products in GF(16), plain or in three shares. No latency, and no randomness.
module twine_multiplier #(
    parameter int Shares = 1,
    parameter int Count  = 10
) (
    input  wire logic [Shares-1:0][3:0][Count-1:0] x_i,
    input  wire logic [Shares-1:0][3:0][Count-1:0] y_i,
    output logic      [Shares-1:0][3:0][Count-1:0] z_o
);

  if (Shares == 1) begin : gen_plain
    twine_product #(
        .Count(Count)
    ) u_product (
        .x_i,
        .y_i,
        .z_o
    );
  end else if (Shares == 3) begin : gen_threshold
    for (genvar share = 0; share < 3; share++) begin : gen_share
      twine_product_share #(
          .Count(Count)
      ) u_share (
          .own_x_i (x_i[share]),
          .next_x_i(x_i[(share+1)%3]),
          .own_y_i (y_i[share]),
          .next_y_i(y_i[(share+1)%3]),
          .z_o     (z_o[share])
      );
    end
  end else begin : gen_bad_shares
    $error("Shares must be 1 or 3");
  end

endmodule

`default_nettype wire
