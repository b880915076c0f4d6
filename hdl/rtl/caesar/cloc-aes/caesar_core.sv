`default_nettype none

// CLOC over two AES cores. The ports are described in caesar_aead.sv.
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

  logic [1:0][Shares-1:0][127:0] to_cipher, from_cipher;
  logic [1:0] start, ready;

  // The mode reads random bits only while both cores are idle.
  cloc_mode #(
      .Shares       (Shares),
      .Cores        (2),
      .ParameterByte(8'hc0),
      .Branches     (Variant == Branching)
  ) u_mode (
      .clk_i,
      .rst_ni,
      .random_i      (random_i[31:0]),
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
      .cipher_start_o(start),
      .cipher_block_o(to_cipher),
      .cipher_ready_i(ready),
      .cipher_block_i(from_cipher)
  );

  aes_cipher #(
      .Shares(Shares)
  ) u_tag_aes (
      .clk_i,
      .rst_ni,
      .random_i(random_i[0+:aes_pkg::RandomBits]),
      .start_i (start[0]),
      .key_i,
      .block_i (to_cipher[0]),
      .ready_o (ready[0]),
      .block_o (from_cipher[0])
  );

  aes_cipher #(
      .Shares(Shares)
  ) u_keystream_aes (
      .clk_i,
      .rst_ni,
      .random_i(random_i[aes_pkg::RandomBits+:aes_pkg::RandomBits]),
      .start_i (start[1]),
      .key_i,
      .block_i (to_cipher[1]),
      .ready_o (ready[1]),
      .block_o (from_cipher[1])
  );

endmodule

`default_nettype wire
