`default_nettype none

// ACORN-128: what its state takes in, byte by byte. The ports are described in caesar_aead.sv.
// Protected, it has two shares, and draws 128 random bits in a cycle.
module caesar_core
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
#(
    parameter int Shares  = 1,
    parameter int Variant = Standard
) (
    input  wire logic                                        clk_i,
    input  wire logic                                        rst_ni,
    input  wire logic [port_width(random_bits(Variant))-1:0] random_i,
    input  wire logic                                        start_i,
    input  wire logic                                        decrypt_i,
    input  wire logic [Shares-1:0][  8*KeyBytes-1:0]         key_i,
    input  wire logic [Shares-1:0][8*NonceBytes-1:0]         nonce_i,
    input  wire logic [Shares-1:0][8*BlockBytes-1:0]         in_block_i,
    input  wire block_info_t                                 in_info_i,
    input  wire logic                                        in_valid_i,
    output logic                                             in_ready_o,
    output logic      [Shares-1:0][8*BlockBytes-1:0]         out_block_o,
    output logic                                             out_valid_o,
    input  wire logic                                        out_ready_i
);

  // In bytes, of eight steps each.
  localparam int InitialiseBytes = 224;
  localparam int PaddingBytes = 32;
  localparam int FinaliseBytes = 80;

  typedef enum logic [2:0] {
    Idle,
    Initialise,
    TakeAad,
    PadAad,
    TakeText,
    PadText,
    Finalise,
    GiveTag
  } part_e;

  part_e part_q;
  logic [7:0] count_q;
  logic state_ready, wants_input, pads, is_empty, gives_text, takes, steps, ends_part;

  assign wants_input = part_q == TakeAad || part_q == TakeText;
  assign pads = part_q == PadAad || part_q == PadText;
  assign is_empty = in_info_i.bytes == '0;
  assign gives_text = in_info_i.text && !is_empty;
  assign in_ready_o = state_ready && wants_input && (out_ready_i || !gives_text);
  assign out_valid_o = state_ready && (wants_input ? in_valid_i && gives_text : part_q == GiveTag);
  assign takes = in_valid_i && in_ready_o;

  always_comb begin : controller
    steps = state_ready;
    unique case (part_q)
      Idle: {steps, ends_part} = {1'b0, start_i};
      Initialise: ends_part = steps && count_q == 8'(InitialiseBytes - 1);
      TakeAad, TakeText: {steps, ends_part} = {takes && !is_empty, takes && in_info_i.last};
      PadAad, PadText: ends_part = steps && count_q == 8'(PaddingBytes - 1);
      Finalise: ends_part = steps && count_q == 8'(FinaliseBytes - 1);
      default: begin
        steps = state_ready && out_ready_i;
        ends_part = steps && count_q == 8'(TagBytes - 1);
      end
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {part_q, count_q} <= {Idle, 8'd0};
    else if (ends_part) {part_q, count_q} <= {part_q + 3'd1, 8'd0};
    else if (steps && !wants_input) count_q <= count_q + 8'd1;
  end

  logic [Shares-1:0][7:0] message, keystream;
  logic takes_nonce, adds_one, ca, cb;

  // The key, the nonce, and then the key over and over, with a 1 added to its first byte once.
  assign takes_nonce = count_q[7:4] == 4'd1;
  assign adds_one =
      part_q == Initialise ? count_q == 8'(KeyBytes + NonceBytes) : pads && count_q == '0;
  assign ca = !pads || count_q < 8'(PaddingBytes / 2);
  // The state takes up the plaintext, which in a decryption is the input and the keystream.
  assign cb = part_q == TakeText ? decrypt_i : part_q != PadText;

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    logic [15:0][7:0] key_or_nonce;
    logic [7:0] given, first;

    assign key_or_nonce = takes_nonce ? nonce_i[share] : key_i[share];
    assign first = part_q == Initialise ? key_or_nonce[~count_q[3:0]] : '0;
    assign given = wants_input ? in_block_i[share] : '0;
    assign message[share] = (first | given) ^ 8'(adds_one && share == 0);
    assign out_block_o[share] = given ^ keystream[share];
  end

  acorn_state #(
      .Shares(Shares)
  ) u_state (
      .clk_i,
      .rst_ni,
      .random_i,
      .clear_i    (start_i),
      .step_i     (steps),
      .message_i  (message),
      .ca_i       (ca),
      .cb_i       (cb),
      .ready_o    (state_ready),
      .keystream_o(keystream)
  );

endmodule

`default_nettype wire
