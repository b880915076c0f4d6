`default_nettype none

// The state of Keccak-p[200], and one whole round. Protected, it is the hybrid of Diehl et al.:
// two shares, which 200 fresh bits make into three for chi. The round's result is a fresh, uniform
// sharing, whatever the sharing of its input (see ketje_chi.sv).
//
// `round_i` makes the state the round of `input_i` at this edge. There is then no register
// between the resharing, chi and the recombination, so glitches can bring both shares together.
// `Registered` holds the three shares before and after chi, and the state is ready one edge later.
module ketje_permutation
  import ketje_pkg::*;
#(
    parameter int Shares     = 1,
    parameter bit Registered = 1'b0
) (
    input  wire logic                clk_i,
    input  wire logic                rst_ni,
    input  wire state_t              random_i,
    input  wire logic                load_i,
    input  wire state_t [Shares-1:0] initial_i,
    input  wire logic                round_i,    // only while ready_o
    input  wire logic   [       3:0] number_i,   // of the round: the last is always 11
    input  wire state_t [Shares-1:0] input_i,
    output logic                     ready_o,
    output state_t      [Shares-1:0] state_o
);

  localparam int Inside = Shares == 1 ? 1 : 3;

  state_t [Shares-1:0] moved;
  state_t [Inside-1:0] reshared, before_chi, after_chi, result;
  lane_t round_constant, iota;

  // Share 1 stays alone, and shares 0 and 2 are added.
  function automatic logic [Shares*200-1:0] recombine(state_t [Inside-1:0] shares);
    if (Shares == 1) return (Shares * 200)'(shares);
    return (Shares * 200)'({shares[Inside/2], shares[0] ^ shares[Inside-1]});
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    ketje_linear u_linear (
        .state_i(input_i[share]),
        .state_o(moved[share])
    );
  end

  if (Shares == 1) begin : gen_plain
    logic unused_random;
    assign unused_random = ^random_i;
    assign reshared = moved;
  end else begin : gen_hybrid
    caesar_reshare #(
        .Width(200)
    ) u_reshare (
        .shares_i(moved),
        .mask_i  (random_i),
        .shares_o(reshared)
    );
  end

  ketje_chi #(
      .Shares(Inside)
  ) u_chi (
      .x_i(before_chi),
      .y_o(after_chi)
  );

  assign round_constant = RoundConstants[8*number_i+:8];

  always_comb begin : add_constant
    result = after_chi;
    result[0][0] = after_chi[0][0] ^ iota;
  end

  if (Registered) begin : gen_two_cycles
    state_t [Inside-1:0] reshared_q, state_q;
    lane_t round_constant_q;
    logic in_chi_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) in_chi_q <= 1'b0;
      else in_chi_q <= round_i;
    end

    always_ff @(posedge clk_i) begin
      if (round_i) {reshared_q, round_constant_q} <= {reshared, round_constant};
      if (load_i) state_q <= (Inside * 200)'(initial_i);
      else if (in_chi_q) state_q <= result;
    end

    assign {before_chi, iota} = {reshared_q, round_constant_q};
    assign ready_o = !in_chi_q;
    assign state_o = recombine(state_q);
  end else begin : gen_one_cycle
    state_t [Shares-1:0] state_q;
    logic unused_reset;

    always_ff @(posedge clk_i) begin
      if (load_i) state_q <= initial_i;
      else if (round_i) state_q <= recombine(result);
    end

    assign {before_chi, iota} = {reshared, round_constant};
    assign ready_o = 1'b1;
    assign state_o = state_q;
    assign unused_reset = rst_ni;
  end

endmodule

`default_nettype wire
