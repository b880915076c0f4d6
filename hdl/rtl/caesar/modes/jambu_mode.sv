`default_nettype none

// JAMBU, version 2, over a cipher whose block is twice as long as a block of data. The cipher's own
// register holds the halves A and B, so the mode keeps only R, and adds no cycle to the cipher's.
//
// Between two encryptions, A takes R and a constant, B takes the data, and R takes the new B. All
// of it is linear, and works on each share alone. Constants and padding go to share 0.
module jambu_mode
  import caesar_pkg::*;
#(
    parameter  int Shares = 1,
    parameter  int Bytes  = 8,
    localparam int Bits   = 8 * Bytes
) (
    input  wire logic                          clk_i,
    input  wire logic                          rst_ni,
    // As for a core, in caesar_aead.sv.
    input  wire logic                          start_i,
    input  wire logic                          decrypt_i,
    input  wire logic [Shares-1:0][  Bits-1:0] nonce_i,
    input  wire logic [Shares-1:0][  Bits-1:0] in_block_i,
    input  wire block_info_t                   in_info_i,
    input  wire logic                          in_valid_i,
    output logic                               in_ready_o,
    output logic      [Shares-1:0][  Bits-1:0] out_block_o,
    output logic                               out_valid_o,
    input  wire logic                          out_ready_i,
    // The block cipher.
    output logic                               cipher_start_o,
    output logic      [Shares-1:0][2*Bits-1:0] cipher_block_o,
    input  wire logic                          cipher_ready_i,
    input  wire logic [Shares-1:0][2*Bits-1:0] cipher_block_i
);

  // What is done with the cipher's next result.
  typedef enum logic [2:0] {
    Idle,
    Initialise,
    Absorb,
    PadAad,  // after a last block that was full
    PadText,
    Finalise,
    GiveTag
  } state_e;

  state_e state_d, state_q;
  logic [Shares-1:0][Bits-1:0] r_d, r_q;
  logic [Bits-1:0] present, padding;
  logic [4:0] bytes;
  logic [7:0] constant;
  logic absorbing, gives_text, steps;

  assign absorbing = state_q == Absorb;
  assign gives_text = in_info_i.text && in_info_i.bytes != '0;
  assign in_ready_o = cipher_ready_i && absorbing && (out_ready_i || !gives_text);
  assign out_valid_o =
      cipher_ready_i && (absorbing ? in_valid_i && gives_text : state_q == GiveTag);
  assign cipher_start_o = steps && state_q != GiveTag;

  always_comb begin : controller
    steps = cipher_ready_i;
    constant = 8'd0;
    unique case (state_q)
      Idle: {steps, state_d} = {start_i, Initialise};
      Initialise: {constant, state_d} = {8'd5, Absorb};
      Absorb: begin
        steps = in_valid_i && in_ready_o;
        constant = in_info_i.text ? 8'd0 : 8'd1;
        if (!in_info_i.last) state_d = Absorb;
        else if (in_info_i.bytes == 5'(Bytes)) state_d = in_info_i.text ? PadText : PadAad;
        else state_d = in_info_i.text ? Finalise : Absorb;
      end
      PadAad: {constant, state_d} = {8'd1, Absorb};
      PadText: state_d = Finalise;
      Finalise: {constant, state_d} = {8'd3, GiveTag};
      default: {steps, state_d} = {cipher_ready_i && out_ready_i, Idle};
    endcase
  end

  assign bytes = absorbing ? in_info_i.bytes : '0;

  for (genvar place = 0; place < Bytes; place++) begin : gen_byte
    logic pads;
    assign pads = (absorbing || state_q == PadAad || state_q == PadText) && bytes == 5'(place);
    assign present[Bits-1-8*place-:8] = {8{bytes > 5'(place)}};
    assign padding[Bits-1-8*place-:8] = {pads, 7'd0};
  end

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [Bits-1:0] a, b, new_a, new_b, data;

    assign {a, b} = cipher_block_i[share];
    assign new_a = a ^ r_q[share] ^ (share == 0 ? {constant, (Bits - 8)'(0)} : '0);
    assign out_block_o[share] = new_a ^ (absorbing ? in_block_i[share] : b);
    // The state takes up the plaintext, whichever way the text goes.
    assign data = present & (decrypt_i && in_info_i.text ? out_block_o[share] : in_block_i[share]);
    assign new_b = b ^ data ^ (share == 0 ? padding : '0);
    assign r_d[share] = r_q[share] ^ new_b;
    assign cipher_block_o[share] = state_q == Idle ? {nonce_i[share], Bits'(0)} : {new_a, new_b};
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) state_q <= Idle;
    else if (steps) state_q <= state_d;
  end

  always_ff @(posedge clk_i) begin
    if (start_i) r_q <= '0;
    else if (cipher_start_o) r_q <= r_d;
  end

endmodule

`default_nettype wire
