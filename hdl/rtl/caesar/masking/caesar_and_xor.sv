`default_nettype none

// x y ^ z, plain or in three shares, for a register that feeds itself. No latency, no random bits.
//
// Share s of the result reads shares s and s + 1 of x and y, and share s of z. So what is linear
// stays in its own share, and a register that is overwritten meets no third one. x and y must be
// jointly uniform, and the result is as uniform and as independent as z.
module caesar_and_xor #(
    parameter int Shares = 3,
    parameter int Width  = 8
) (
    input  wire logic [Shares-1:0][Width-1:0] x_i,
    input  wire logic [Shares-1:0][Width-1:0] y_i,
    input  wire logic [Shares-1:0][Width-1:0] z_i,
    output logic      [Shares-1:0][Width-1:0] r_o
);

  if (Shares == 1) begin : gen_plain
    assign r_o = (x_i & y_i) ^ z_i;
  end else if (Shares == 3) begin : gen_threshold
    chacha_ti_and #(
        .Width(Width)
    ) u_and (
        .x_i,
        .y_i,
        .z_i,
        .r_o({r_o[0], r_o[2], r_o[1]})
    );
  end else begin : gen_bad_shares
    $error("Shares must be 1 or 3");
  end

endmodule

`default_nettype wire
