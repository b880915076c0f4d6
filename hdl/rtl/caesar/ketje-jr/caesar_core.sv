`default_nettype none

// Ketje Jr's duplex around a round of one cycle, or of two if hardened. The ports are described in
// caesar_aead.sv. Protected, it has two shares, and draws 200 random bits in a cycle.
//
// The state is kept in Keccak's order, so Ketje's twist is only a choice of lanes.
module caesar_core
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
  import ketje_pkg::*;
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

  state_t [Shares-1:0] first_state, state, absorbed;
  logic round, round_ready;
  logic [3:0] number;
  logic [1:0] has_byte;
  lane_t [2:0] padding;

  ketje_control u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .in_info_i,
      .in_valid_i,
      .in_ready_o,
      .out_valid_o,
      .out_ready_i,
      .round_ready_i(round_ready),
      .round_o      (round),
      .number_o     (number),
      .has_byte_o   (has_byte),
      .padding_o    (padding)
  );

  ketje_permutation #(
      .Shares    (Shares),
      .Registered(Variant == Hardened)
  ) u_permutation (
      .clk_i,
      .rst_ni,
      .random_i,
      .load_i   (start_i),
      .initial_i(first_state),
      .round_i  (round),
      .number_i (number),
      .input_i  (absorbed),
      .ready_o  (round_ready),
      .state_o  (state)
  );

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    // Constants go to share 0.
    localparam lane_t Keep = share == 0 ? '1 : '0;
    lane_t [24:0] key_and_nonce;

    // The key pack, which is its own length, the key and a 1. Then the nonce, and its padding.
    assign key_and_nonce = {
      Keep & 8'(KeyBytes + 2), key_i[share], Keep & 8'h01, nonce_i[share], Keep & 8'h81
    };

    for (genvar place = 0; place < 25; place++) begin : gen_byte
      localparam int Lane = pi_source(place);

      assign first_state[share][Lane] = key_and_nonce[24-place];

      if (place < BlockBytes) begin : gen_rate
        lane_t given, sum, kept;

        assign given = has_byte[place] ? in_block_i[share][8*(1-place)+:8] : '0;
        assign sum = state[share][Lane] ^ given;
        // The state takes up the ciphertext, whichever way the text goes.
        assign kept = has_byte[place] && in_info_i.text && decrypt_i ? given : sum;
        assign absorbed[share][Lane] = kept ^ (Keep & padding[place]);
        assign out_block_o[share][8*(1-place)+:8] = sum;
      end else if (place == BlockBytes && share == 0) begin : gen_padding
        assign absorbed[share][Lane] = state[share][Lane] ^ padding[place];
      end else begin : gen_capacity
        assign absorbed[share][Lane] = state[share][Lane];
      end
    end
  end

endmodule

`default_nettype wire
