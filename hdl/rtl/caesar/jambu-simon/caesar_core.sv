`default_nettype none

// JAMBU over SIMON, which draws no random bits. The ports are described in caesar_aead.sv.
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

  logic cipher_start, cipher_ready;
  logic [Shares-1:0][16*BlockBytes-1:0] cipher_input, cipher_output;

  jambu_mode #(
      .Shares(Shares),
      .Bytes (BlockBytes)
  ) u_mode (
      .clk_i,
      .rst_ni,
      .start_i,
      .decrypt_i,
      .nonce_i,
      .in_block_i,
      .in_info_i,
      .in_valid_i,
      .in_ready_o,
      .out_block_o,
      .out_valid_o,
      .out_ready_i,
      .cipher_start_o(cipher_start),
      .cipher_block_o(cipher_input),
      .cipher_ready_i(cipher_ready),
      .cipher_block_i(cipher_output)
  );

  // A glitch crosses unrolled rounds, and then depends on all three shares.
  simon_cipher #(
      .Shares  (Shares),
      .Unrolled(Variant == Hardened ? 1 : 4)
  ) u_cipher (
      .clk_i,
      .rst_ni,
      .start_i(cipher_start),
      .key_i,
      .block_i(cipher_input),
      .ready_o(cipher_ready),
      .block_o(cipher_output)
  );

  logic unused_random;
  assign unused_random = ^random_i;

endmodule

`default_nettype wire
