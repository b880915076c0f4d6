`default_nettype none

// One level of a Sklansky tree in shares, and its registers. A bit's g says that its group
// generates a carry, and its p that the group propagates one. A bit that joins takes g ^ p g' and p
// p', where g' and p' are its partner's. The other bits are wires.
//
// One cycle. The old g masks the new one. The new p has no such term, so it takes two fresh bits.
// If the sharings of all of g and p are jointly uniform before the level, they are so after it.
module chacha_prefix_level
  import chacha_prefix_pkg::*;
#(
    parameter  int Width      = 32,
    parameter  int Level      = 1,
    localparam int Generates  = joins_below(Level, Width - 1),
    localparam int Propagates = propagates_at(Level, Width),
    localparam int Refreshes  = refreshed_before($clog2(Width) + 1, Width)
) (
    input  wire logic                      clk_i,
    input  wire logic                      write_i,
    input  wire logic                      clear_i,
    input  wire logic [2:0][Refreshes-1:0] zeros_i,  // the whole adder's fresh sharings of 0
    input  wire logic [2:0][    Width-2:0] g_i,
    input  wire logic [2:0][    Width-2:0] p_i,
    output logic      [2:0][    Width-2:0] g_o,
    output logic      [2:0][    Width-2:0] p_o
);

  // One bit for each bit that joins, lowest first.
  (* keep = "true" *) logic [2:0][Generates-1:0] generate_q;
  logic [2:0][Generates-1:0] own_g, own_p, partner_g, partner_p, generate_d, joined_p;

  for (genvar share = 0; share < 3; share++) begin : gen_share
    for (genvar position = 0; position < Width - 1; position++) begin : gen_position
      if (joins(Level, position)) begin : gen_joins
        localparam int Node = joins_below(Level, position);
        assign own_g[share][Node] = g_i[share][position];
        assign own_p[share][Node] = p_i[share][position];
        assign partner_g[share][Node] = g_i[share][partner_of(Level, position)];
        assign partner_p[share][Node] = p_i[share][partner_of(Level, position)];
        assign g_o[share][position] = generate_q[share][Node];
        assign p_o[share][position] = joined_p[share][Node];
      end else begin : gen_passes
        assign g_o[share][position] = g_i[share][position];
        assign p_o[share][position] = p_i[share][position];
      end
    end
  end

  chacha_ti_and #(.Width(Generates)) u_generate (.x_i(own_p), .y_i(partner_g), .z_i(own_g), .r_o(generate_d));

  always_ff @(posedge clk_i) begin
    if (clear_i) generate_q <= '0;
    else if (write_i) generate_q <= generate_d;
  end

  if (Propagates > 0) begin : gen_propagate
    (* keep = "true" *) logic [2:0][Propagates-1:0] propagate_q;
    logic [2:0][Propagates-1:0] upper, lower, zeros, propagate_d;

    for (genvar share = 0; share < 3; share++) begin : gen_share
      assign upper[share] = own_p[share][Generates-1-:Propagates];
      assign lower[share] = partner_p[share][Generates-1-:Propagates];
      assign zeros[share] = zeros_i[share][refreshed_before(Level, Width)+:Propagates];
      assign joined_p[share] = {propagate_q[share], (Generates - Propagates)'(0)};
    end

    chacha_ti_and #(.Width(Propagates)) u_propagate (.x_i(upper), .y_i(lower), .z_i(zeros), .r_o(propagate_d));

    always_ff @(posedge clk_i) begin
      if (clear_i) propagate_q <= '0;
      else if (write_i) propagate_q <= propagate_d;
    end
  end else begin : gen_no_propagate
    assign joined_p = '0;
  end

  logic [3*(Refreshes+Generates)-1:0] unused_inputs;
  assign unused_inputs = {zeros_i, partner_p};

endmodule

`default_nettype wire
