`default_nettype none

// S-boxes of PRESENT and LED, plain or in three shares: y = F(G(x)) ^ 0xc.
//
// No randomness: the sharings of G and F each permute the 4,096 sharings of a nibble, so a uniform
// sharing stays uniform. No latency, as in Diehl et al., and so a glitch in F can depend on every
// share of x. If `Hardened`, a register takes G(x) at `load_i`, and y follows a cycle later.
module present_sboxes #(
    parameter int Shares   = 1,
    parameter int Count    = 16,
    parameter bit Hardened = 1'b0
) (
    input  wire logic                              clk_i,
    input  wire logic                              load_i,
    input  wire logic [Shares-1:0][Count-1:0][3:0] x_i,
    output logic      [Shares-1:0][Count-1:0][3:0] y_o
);

  typedef logic [Shares-1:0][3:0][Count-1:0] sliced_t;

  sliced_t x, after_g, before_f, after_f;

  always_comb begin : slice
    foreach (x[share, place, box]) x[share][place][box] = x_i[share][box][place];
  end

  for (genvar half = 0; half < 2; half++) begin : gen_half
    sliced_t operand, result;

    if (half == 0) begin : gen_g
      assign operand = x;
      assign after_g = result;
    end else begin : gen_f
      assign operand = before_f;
      assign after_f = result;
    end

    if (Shares == 1) begin : gen_plain
      present_quadratic #(
          .Count(Count),
          .IsF  (half == 1)
      ) u_quadratic (
          .x_i(operand),
          .y_o(result)
      );
    end else if (Shares == 3) begin : gen_threshold
      for (genvar share = 0; share < 3; share++) begin : gen_share
        present_quadratic_share #(
            .Count(Count),
            .IsF  (half == 1)
        ) u_share (
            .own_i (operand[share]),
            .next_i(operand[(share+1)%3]),
            .y_o   (result[share])
        );
      end
    end else begin : gen_bad_shares
      $error("Shares must be 1 or 3");
    end
  end

  if (Hardened) begin : gen_register
    sliced_t middle_q;
    always_ff @(posedge clk_i) if (load_i) middle_q <= after_g;
    assign before_f = middle_q;
  end else begin : gen_no_register
    logic unused_clock;
    assign unused_clock = clk_i ^ load_i;
    assign before_f = after_g;
  end

  logic [Shares-1:0][Count-1:0][3:0] nibbles;

  always_comb begin : gather
    foreach (nibbles[share, box, place]) nibbles[share][box][place] = after_f[share][place][box];
  end

  assign y_o = nibbles ^ $bits(y_o)'({Count{4'hc}});

endmodule

`default_nettype wire
