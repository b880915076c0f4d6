`default_nettype none

// Compares two tags a lane at a time, so that only the verdict is ever unmasked. To unmask their
// difference would show an attacker the right tag, or how much of a guess is right.
//
// Each bit of a running AND says that its bit of every lane has matched. After the last lane, the
// bits are ANDed with each other. The AND has two shares, whose four products are registered; the
// two that mix shares take a fresh bit first (Gross, Mangard and Korak's domain-oriented masking).
module caesar_tag_check #(
    parameter int Shares = 1,
    parameter int Width  = 8
) (
    input  wire logic                         clk_i,
    input  wire logic                         clear_i,
    input  wire logic                         compare_i,
    input  wire logic                         conclude_i,
    input  wire logic [Shares-1:0][Width-1:0] computed_i,
    input  wire logic             [Width-1:0] given_i,
    input  wire logic             [Width-1:0] masks_i,
    output logic                              masks_used_o,
    output logic                              done_o,
    output logic                              equal_o
);

  localparam int Domains = Shares > 1 ? 2 : 1;
  localparam int Folds = $clog2(Width);

  logic [Domains-1:0][Domains-1:0][Width-1:0] products_d, products_q;
  logic [Domains-1:0][Width-1:0] matched, operand;
  logic [Domains-1:0] verdict;
  logic [2:0] folds_q;
  logic folds;

  assign done_o = folds_q == 3'(Folds);
  assign folds = conclude_i && !done_o;
  assign masks_used_o = compare_i || folds;

  always_comb begin : choose_operands
    matched = '0;
    operand = '0;
    for (int domain = 0; domain < Domains; domain++) begin
      for (int other = 0; other < Domains; other++) matched[domain] ^= products_q[domain][other];
    end
    if (compare_i) begin
      operand[0] = ~given_i;
      for (int share = 0; share < Shares; share++) operand[share%Domains] ^= computed_i[share];
    end
    for (int fold = 0; fold < Folds; fold++) begin
      for (int domain = 0; domain < Domains; domain++) begin
        if (folds && folds_q == 3'(fold)) operand[domain] = matched[domain] >> (1 << fold);
      end
    end
  end

  for (genvar domain = 0; domain < Domains; domain++) begin : gen_domain
    for (genvar other = 0; other < Domains; other++) begin : gen_other
      caesar_product #(
          .Width(Width)
      ) u_product (
          .x_i   (matched[domain]),
          .y_i   (operand[other]),
          .mask_i(domain == other ? '0 : masks_i),
          .z_o   (products_d[domain][other])
      );
    end
    assign verdict[domain] = done_o && matched[domain][0];
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      products_q <= (Domains * Domains * Width)'({Width{1'b1}});
      folds_q    <= '0;
    end else if (masks_used_o) begin
      products_q <= products_d;
      folds_q    <= folds_q + 3'(folds);
    end
  end

  chacha_decoder #(
      .Shares(Domains),
      .Width (1)
  ) u_decoder (
      .shares_i(verdict),
      .value_o (equal_o)
  );

endmodule

`default_nettype wire
