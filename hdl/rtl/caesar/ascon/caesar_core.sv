`default_nettype none

// Ascon-128's sponge around a round of seven cycles. The ports are described in caesar_aead.sv.
// Protected, it has two shares, and draws 192 random bits in a cycle.
module caesar_core
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
  import ascon_pkg::*;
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

  state_t [Shares-1:0] state_d, state_q, after_round;
  operation_e operation;
  logic [3:0] round, byte_number;
  logic [2:0] step;
  logic has_input, first_pad;

  ascon_control u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .in_info_i,
      .in_valid_i,
      .in_ready_o,
      .out_valid_o,
      .out_ready_i,
      .operation_o(operation),
      .round_o    (round),
      .step_o     (step),
      .byte_o     (byte_number),
      .has_input_o(has_input),
      .first_pad_o(first_pad)
  );

  ascon_round #(
      .Shares(Shares)
  ) u_round (
      .clk_i,
      .run_i  (operation == Round),
      .round_i(round),
      .step_i (step),
      .random_i,
      .state_i(state_q),
      .next_o (after_round)
  );

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    state_t x;
    logic [15:0][7:0] tag;
    logic [7:0] given, sum, kept;

    assign x = state_q[share];
    assign tag = {x[3], x[4]};
    assign given = has_input ? in_block_i[share] : {first_pad && share == 0, 7'd0};
    assign sum = x[0][63:56] ^ given;
    // The state takes up the ciphertext, whichever way the text goes.
    assign kept = has_input && in_info_i.text && decrypt_i ? given : sum;
    assign out_block_o[share] = has_input ? sum : tag[~byte_number];

    always_comb begin : update
      state_t next;
      next = x;
      unique case (operation)
        Load: {next[0], next[1], next[2], next[3], next[4]} =
            {share == 0 ? InitialValue : '0, key_i[share], nonce_i[share]};
        Round: if (step == 3'd6) next = after_round[share];
        AddKeyToEnd: {next[3], next[4]} = {x[3], x[4]} ^ key_i[share];
        // Eight of these bring every byte of x0 back to its place.
        Absorb: next[0] = {x[0][55:0], kept};
        Separate: next[4][0] = x[4][0] ^ (share == 0);
        AddKeyAfterRate: {next[1], next[2]} = {x[1], x[2]} ^ key_i[share];
        default: ;
      endcase
      state_d[share] = next;
    end
  end

  always_ff @(posedge clk_i) state_q <= state_d;

endmodule

`default_nettype wire
