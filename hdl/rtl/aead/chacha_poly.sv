`default_nettype none

// Poly1305 (RFC 8439, section 2.5) on four multiply-accumulate units, one for each word of r.
//
// A block takes 20 cycles: one adds it to h, and 19 multiply that sum by r, seven bits at a time
// from the top. Six bits would take 23 cycles, which is more than 1.4 a byte.
module chacha_poly
  import chacha_aead_pkg::*;
(
    input  wire logic         clk_i,
    input  wire logic         clear_i,   // before each message
    input  wire logic [255:0] key_i,     // r, then s; held throughout
    input  wire block_t       block_i,   // zero beyond its length
    input  wire logic [  4:0] length_i,  // 1 to 16 bytes
    input  wire logic         valid_i,
    input  wire logic         finish_i,  // for one cycle, when ready
    output logic              ready_o,
    output block_t            tag_o,
    output logic              done_o
);

  localparam int DigitBits = 7;
  localparam int Digits = 19;
  localparam int CarryBits = DigitBits + 1;
  localparam block_t Clamp = 128'h0ffffffc_0ffffffc_0ffffffc_0fffffff;

  typedef logic [Digits*DigitBits-1:0] factor_t;
  typedef logic [CarryBits+2:0] carry_t;

  block_t r, s;
  factor_t factor_d, factor_q;
  logic [4:0] steps_q;
  logic [DigitBits-1:0] digit;
  logic [128:0] padded;
  logic [129:0] limbs;
  logic [130:0] h;
  logic [3:0][CarryBits-1:0] carries_out;
  carry_t [3:0] carries_in;
  logic [3:0][31:0] carries;
  logic take, step;

  assign r = key_i[127:0] & Clamp;
  assign s = key_i[255:128];
  assign padded = {1'b0, block_i} | (129'd1 << {length_i, 3'b000});

  assign ready_o = steps_q == '0;
  assign take = valid_i && ready_o;
  assign step = !ready_o;
  assign digit = factor_q[$bits(factor_t)-1-:DigitBits];

  // The top limb ends at 2^130, which is 5 modulo the prime: its carry folds into the lowest.
  assign carries_in[0] = carry_t'(carries_out[3]) + carry_t'({carries_out[3], 2'b00});

  for (genvar unit = 0; unit < 4; unit++) begin : gen_limb
    localparam int LimbBits = unit == 3 ? 34 : 32;

    if (unit > 0) begin : gen_carry
      assign carries_in[unit] = carry_t'(carries_out[unit-1]);
    end
    assign carries[unit] = 32'(carries_in[unit]);

    chacha_poly_mac #(
        .LimbBits (LimbBits),
        .DigitBits(DigitBits)
    ) u_mac (
        .clk_i,
        .clear_i(clear_i || take),
        .step_i (step),
        .r_i    (28'(r >> 32 * unit)),
        .digit_i(digit),
        .carry_i(carries_in[unit]),
        .limb_o (limbs[32*unit+:LimbBits]),
        .carry_o(carries_out[unit])
    );
  end

  assign h = 131'(limbs) + 131'(carries);
  assign factor_d = factor_t'(h) + factor_t'(padded);

  always_ff @(posedge clk_i) begin
    if (take) factor_q <= factor_d;
    else if (step) factor_q <= factor_q << DigitBits;

    if (clear_i) steps_q <= '0;
    else if (take) steps_q <= 5'(Digits);
    else if (step) steps_q <= steps_q - 5'd1;
  end

  chacha_poly_final u_final (
      .clk_i,
      .clear_i,
      .finish_i,
      .h_i(h),
      .s_i(s),
      .tag_o,
      .done_o
  );

endmodule

`default_nettype wire
