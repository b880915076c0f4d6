`default_nettype none

// Keccak's step chi, x[n] ^ (~x[n+1] & x[n+2]) along each row of five bits, plain or in three
// shares. No latency and no fresh bits. Output share s reads no share s.
//
// The three shares of the result are not uniform together. But if the input's are (a ^ r, b, r),
// then share 1 is chi(a) ^ chi(a ^ r). Since chi is a permutation, that share is as uniform and as
// fresh as r, whatever a and b are. So it must be the one that stays alone when two are added.
module ketje_chi #(
    parameter int Shares   = 3,
    parameter int Planes   = 5,
    parameter int LaneBits = 8
) (
    input  wire logic [Shares-1:0][Planes-1:0][4:0][LaneBits-1:0] x_i,
    output logic      [Shares-1:0][Planes-1:0][4:0][LaneBits-1:0] y_o
);

  localparam int Width = Planes * 5 * LaneBits;

  logic [Shares-1:0][Planes-1:0][4:0][LaneBits-1:0] next, not_next, after_next;

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    for (genvar y = 0; y < Planes; y++) begin : gen_plane
      assign next[share][y] = {x_i[share][y][0], x_i[share][y][4:1]};
      assign after_next[share][y] = {x_i[share][y][1:0], x_i[share][y][4:2]};
    end
    assign not_next[share] = share == 0 ? ~next[share] : next[share];
  end

  if (Shares == 1) begin : gen_plain
    assign y_o = x_i ^ (not_next & after_next);
  end else if (Shares == 3) begin : gen_threshold
    chacha_ti_and #(
        .Width(Width)
    ) u_and (
        .x_i(not_next),
        .y_i(after_next),
        .z_i(x_i),
        .r_o(y_o)
    );
  end else begin : gen_bad_shares
    $error("Shares must be 1 or 3");
  end

endmodule

`default_nettype wire
