`default_nettype none

// ACORN's 293 bits of state, which advance eight steps in two cycles. Bit n of a byte is step n's.
//
// The two majorities and the choice are eight ANDs, none of which reads another. Nor do they read
// what the eight steps before them write. So the edge that moves the state also loads the operands
// of the next eight steps, eight places up, and the edge after it registers their products.
//
// Protected, a byte uses 128 fresh bits for the operands, and 64 in the next cycle for the
// products. All else is linear, and works on each share alone. Each share of the feedback is
// uniform and fresh, so all that one share of the state ever holds is independent of the data.
module acorn_state #(
    parameter int Shares = 1
) (
    input  wire logic                   clk_i,
    input  wire logic                   rst_ni,
    input  wire logic [1:0][63:0]       random_i,
    input  wire logic                   clear_i,
    input  wire logic                   step_i,      // only while ready_o
    input  wire logic [Shares-1:0][7:0] message_i,
    input  wire logic                   ca_i,        // the specification's control bits, which
    input  wire logic                   cb_i,        // are public
    output logic                        ready_o,
    output logic      [Shares-1:0][7:0] keystream_o  // of the next eight steps, while ready_o
);

  localparam int Bits = 293;
  typedef logic [7:0] byte_t;
  typedef logic [8:0] place_t;

  logic [Shares-1:0][Bits-1:0] state_d, state_q;
  byte_t [Shares-1:0][7:0] left, right, products;
  logic cleared_q, multiplies_q, loads;

  // A shift register's first bit, once the register below it has added a tap and its own first bit.
  function automatic byte_t updated(logic [Bits-1:0] s, place_t first, place_t tap, place_t below);
    return s[first+:8] ^ s[tap+:8] ^ s[below+:8];
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    localparam byte_t Not = share == 0 ? '1 : '0;
    logic [Bits-1:0] s, ahead;
    byte_t [7:0] p;
    byte_t s61, s107, s154, s193, s230, s289, feedback;
    byte_t ahead61, ahead193, ahead230;

    assign s = state_q[share];
    assign ahead = s >> 8;
    assign ahead61 = updated(ahead, 61, 23, 0);
    assign ahead193 = updated(ahead, 193, 160, 154);
    assign ahead230 = updated(ahead, 230, 196, 193);

    // maj(s235, s61, s193) and ch(s230, s111, s66) for the keystream, then maj(s244, s23, s160).
    assign left[share] = {
      {ahead[235+:8], ahead[235+:8], ahead61},
      {ahead230, ahead230 ^ Not},
      {ahead[244+:8], ahead[244+:8], ahead[23+:8]}
    };
    assign right[share] = {
      {ahead61, ahead193, ahead193},
      {ahead[111+:8], ahead[66+:8]},
      {ahead[23+:8], ahead[160+:8], ahead[160+:8]}
    };
    assign p = products[share];

    assign s61 = updated(s, 61, 23, 0);
    assign s107 = updated(s, 107, 66, 61);
    assign s154 = updated(s, 154, 111, 107);
    assign s193 = updated(s, 193, 160, 154);
    assign s230 = updated(s, 230, 196, 193);
    assign keystream_o[share] = s[12+:8] ^ s154 ^ (p[7] ^ p[6] ^ p[5]) ^ (p[4] ^ p[3]);
    assign feedback = message_i[share] ^ s[0+:8] ^ s107 ^ Not ^ (p[2] ^ p[1] ^ p[0]) ^
        (ca_i ? s[196+:8] : '0) ^ (cb_i ? keystream_o[share] : '0);
    // Only four bits follow the last shift register, so half of the feedback passes through them.
    assign s289 = {feedback[3:0], s[292:289]} ^ s[235+:8] ^ s[230+:8];

    assign state_d[share] = {
      feedback[7:4],
      {s289, s[288:238]},
      {s230, s[229:201]},
      {s193, s[192:162]},
      {s154, s[153:115]},
      {s107, s[106:69]},
      {s61, s[60:8]}
    };
  end

  // A cleared state is 0 eight places up too, so the first operands are loaded without a step.
  assign loads = step_i || cleared_q;
  assign ready_o = !cleared_q && !multiplies_q;

  caesar_and #(
      .Shares(Shares),
      .Width (64)
  ) u_and (
      .clk_i,
      .load_i    (loads),
      .multiply_i(multiplies_q),
      .x_i       (left),
      .y_i       (right),
      // The third mask is used a cycle after the first, when its bits are new.
      .random_i  ({random_i[0], random_i}),
      .z_o       (products)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {cleared_q, multiplies_q} <= '0;
    else {cleared_q, multiplies_q} <= {clear_i, loads};
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) state_q <= '0;
    else if (step_i) state_q <= state_d;
  end

endmodule

`default_nettype wire
