`default_nettype none

// The random bits of a masked design: the stream cipher Trivium, unrolled to give `Bits` a cycle.
//
// After each reset it takes one seed of two words, high word first, as Trivium's key. A seed of 0,
// which is what a host sends if it has none, is dropped, and it waits for another. If `masks_off_i`
// is high when the seed is complete, any seed will do, and every bit is 0 until the next reset.
module caesar_random
  import caesar_pkg::*;
#(
    parameter int Bits = 64
) (
    input  wire logic            clk_i,
    input  wire logic            rst_ni,
    input  wire logic [    31:0] seed_i,
    input  wire logic            seed_valid_i,
    output logic                 seed_ready_o,
    input  wire logic            masks_off_i,
    input  wire logic            step_i,
    output logic      [Bits-1:0] bits_o,
    output logic                 ready_o,
    output mask_status_e         status_o
);

  // No tap reads a bit that is under 66 steps old, so up to 64 steps are one layer of gates.
  localparam int Layers = (Bits + 63) / 64;
  localparam int Steps = (Bits + Layers - 1) / Layers;
  // Trivium discards at least 1,152 steps, and one more cycle fills the output register.
  localparam int WarmUp = (1152 + Layers * Steps - 1) / (Layers * Steps) + 1;

  // Bit n of each register is Trivium's cell n places from the end that is read.
  logic [92:0] a_d, a_q;
  logic [83:0] b_d, b_q;
  logic [110:0] c_d, c_q;
  logic [Layers*Steps-1:0] keystream;
  logic [Bits-1:0] bits_q;

  always_comb begin : trivium
    logic [Steps-1:0] from_a, from_b, from_c;
    {a_d, b_d, c_d} = {a_q, b_q, c_q};
    for (int layer = 0; layer < Layers; layer++) begin
      from_a = a_d[0+:Steps] ^ a_d[27+:Steps];
      from_b = b_d[0+:Steps] ^ b_d[15+:Steps];
      from_c = c_d[0+:Steps] ^ c_d[45+:Steps];
      keystream[layer*Steps+:Steps] = from_a ^ from_b ^ from_c;
      {a_d, b_d, c_d} = {
        from_c ^ (c_d[1+:Steps] & c_d[2+:Steps]) ^ a_d[24+:Steps],
        a_d[92:Steps],
        from_a ^ (a_d[1+:Steps] & a_d[2+:Steps]) ^ b_d[6+:Steps],
        b_d[83:Steps],
        from_b ^ (b_d[1+:Steps] & b_d[2+:Steps]) ^ c_d[24+:Steps],
        c_d[110:Steps]
      };
    end
  end

  mask_status_e status_q;
  logic has_high_word_q, ready_q;
  logic [$clog2(WarmUp)-1:0] warmed_q;
  logic [31:0] key_bits;
  logic takes_word, completes, zero_seed, steps;

  assign seed_ready_o = status_q == Unseeded;
  assign takes_word = seed_ready_o && seed_valid_i;
  assign completes = takes_word && has_high_word_q;
  assign zero_seed = completes && {a_q[92:61], seed_i} == '0;
  assign steps = ready_q ? step_i : !seed_ready_o;

  for (genvar place = 0; place < 32; place++) begin : gen_key
    assign key_bits[31-place] = seed_i[place];
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      status_q        <= Unseeded;
      has_high_word_q <= 1'b0;
      warmed_q        <= '0;
      ready_q         <= 1'b0;
    end else begin
      if (takes_word) has_high_word_q <= !has_high_word_q;
      if (completes) status_q <= masks_off_i ? MasksOff : zero_seed ? Unseeded : Masked;
      if (steps && !ready_q) begin
        warmed_q <= warmed_q + 1'b1;
        ready_q  <= warmed_q == $bits(warmed_q)'(WarmUp - 1);
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (takes_word) begin
      a_q <= {key_bits, a_q[92:61], 29'b0};
      b_q <= '0;
      c_q <= 111'b111;
    end else if (steps) begin
      {a_q, b_q, c_q} <= {a_d, b_d, c_d};
    end
    if (status_q != Masked) bits_q <= '0;
    else if (steps) bits_q <= Bits'(keystream);
  end

  assign bits_o   = bits_q;
  assign ready_o  = ready_q;
  assign status_o = status_q;

endmodule

`default_nettype wire
