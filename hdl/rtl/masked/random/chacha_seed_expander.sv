`default_nettype none

// Expands a 64-bit seed into one non-zero 40-bit state for each LFSR, one a cycle.
//
// It is the stream cipher Trivium, 40 steps a cycle, with the seed as its key and a zero IV. A linear
// expansion would not do: two masks of a bit would then differ by a constant, and leave share 0 bare.
module chacha_seed_expander #(
    parameter int Lfsrs = 34
) (
    input  wire logic             clk_i,
    input  wire logic             rst_ni,   // expands the seed 0
    input  wire logic             start_i,
    input  wire logic [     63:0] seed_i,
    output logic      [     39:0] state_o,
    output logic      [Lfsrs-1:0] load_o,
    output logic                  done_o
);

  // Trivium discards at least 1,152 steps.
  localparam int WarmUp = 29;

  // Bit n of each register is Trivium's cell n places from the end that is read, so a tap over the
  // next 40 steps is a slice.
  logic [ 92:0] a_q;
  logic [ 83:0] b_q;
  logic [110:0] c_q;
  logic [  5:0] step_q;
  // A register of its own, since it reaches the enables of the whole design.
  logic         done_q;
  logic [39:0] from_a, from_b, from_c, keystream;
  logic [63:0] key;

  if (WarmUp + Lfsrs > 63) begin : gen_too_many
    $error("Lfsrs must be at most 34");
  end

  for (genvar place = 0; place < 64; place++) begin : gen_key
    assign key[63-place] = seed_i[place];
  end

  assign from_a = a_q[0+:40] ^ a_q[27+:40];
  assign from_b = b_q[0+:40] ^ b_q[15+:40];
  assign from_c = c_q[0+:40] ^ c_q[45+:40];
  assign keystream = from_a ^ from_b ^ from_c;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      a_q    <= '0;
      b_q    <= '0;
      c_q    <= 111'b111;
      step_q <= '0;
      done_q <= 1'b0;
    end else if (start_i) begin
      a_q    <= {key, 29'b0};
      b_q    <= '0;
      c_q    <= 111'b111;
      step_q <= '0;
      done_q <= 1'b0;
    end else if (!done_q) begin
      a_q    <= {from_c ^ (c_q[1+:40] & c_q[2+:40]) ^ a_q[24+:40], a_q[92:40]};
      b_q    <= {from_a ^ (a_q[1+:40] & a_q[2+:40]) ^ b_q[6+:40], b_q[83:40]};
      c_q    <= {from_b ^ (b_q[1+:40] & b_q[2+:40]) ^ c_q[24+:40], c_q[110:40]};
      step_q <= step_q + 6'd1;
      done_q <= step_q == 6'(WarmUp + Lfsrs - 1);
    end
  end

  for (genvar lfsr = 0; lfsr < Lfsrs; lfsr++) begin : gen_load
    assign load_o[lfsr] = step_q == 6'(WarmUp + lfsr);
  end

  assign state_o = {keystream[39:1], keystream[0] || keystream == '0};
  assign done_o  = done_q;

endmodule

`default_nettype wire
