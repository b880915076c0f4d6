`default_nettype none

// GCM over AES. The ports are described in caesar_aead.sv.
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
  logic [Shares-1:0][127:0] cipher_input, cipher_output;
  logic [aes_pkg::RandomBits-1:0] cipher_random;
  logic [1:0] hash_random;

  assign {hash_random, cipher_random} = random_i;

  gcm_mode #(
      .Shares(Shares)
  ) u_mode (
      .clk_i,
      .rst_ni,
      .random_i      (hash_random),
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

  aes_cipher #(
      .Shares(Shares)
  ) u_cipher (
      .clk_i,
      .rst_ni,
      .random_i(cipher_random),
      .start_i (cipher_start),
      .key_i,
      .block_i (cipher_input),
      .ready_o (cipher_ready),
      .block_o (cipher_output)
  );

endmodule

`default_nettype wire
