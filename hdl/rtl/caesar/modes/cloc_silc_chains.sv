`default_nettype none

// What CLOC and SILC have in common: a chain of encryptions that ends in the tag, and a keystream
// in cipher feedback mode. Two block ciphers work on both at once, or one on each in turn.
// Everything here works on each share alone, and constants go to share 0.
module cloc_silc_chains
  import cloc_silc_pkg::*;
#(
    parameter int Shares = 1,
    parameter int Cores  = 1
) (
    input  wire logic                            clk_i,
    input  wire logic                            rst_ni,
    // A step may begin while ready. It encrypts `chain_i`, and `chain_o` is then the result.
    output logic                                 ready_o,
    input  wire logic                            step_i,
    input  wire block_t [Shares-1:0]             chain_i,
    output block_t      [Shares-1:0]             chain_o,
    // It can also make a block of keystream: the first from `initial_i`, others from `absorbed_o`.
    input  wire logic                            first_keystream_i,
    input  wire logic                            next_keystream_i,
    input  wire block_t [Shares-1:0]             initial_i,
    // `absorbed_o` is the block's associated data, or its ciphertext, and then sharings of 0.
    input  wire logic                            decrypt_i,
    input  wire block_t [Shares-1:0]             in_block_i,
    input  wire logic   [       4:0]             in_bytes_i,
    input  wire logic                            in_text_i,
    output block_t      [Shares-1:0]             absorbed_o,
    input  wire logic                            gives_tag_i,
    output block_t      [Shares-1:0]             out_block_o,
    // The block ciphers. Number 0 has the tag's chain.
    output logic        [ Cores-1:0]             cipher_start_o,
    output block_t      [ Cores-1:0][Shares-1:0] cipher_block_o,
    input  wire logic   [ Cores-1:0]             cipher_ready_i,
    input  wire block_t [ Cores-1:0][Shares-1:0] cipher_block_i
);

  block_t [Shares-1:0] keystream, feedback;
  block_t encrypted_bits;
  logic makes_keystream;

  assign makes_keystream = first_keystream_i || next_keystream_i;
  assign encrypted_bits = in_text_i && !decrypt_i ? ~({BlockBits{1'b1}} >> {in_bytes_i, 3'd0}) : '0;
  assign absorbed_o = in_block_i ^ (keystream & {Shares{encrypted_bits}});
  assign chain_o = cipher_block_i[0];
  assign out_block_o = gives_tag_i ? chain_o : in_block_i ^ keystream;

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    // The ciphertext is fed back with its first bit set.
    assign feedback[share] =
        first_keystream_i ? initial_i[share] : {share == 0, absorbed_o[share][BlockBits-2:0]};
  end

  if (Cores == 2) begin : gen_two_cores
    logic unused_clock;
    assign unused_clock = clk_i ^ rst_ni;
    assign ready_o = &cipher_ready_i;
    assign cipher_start_o = {step_i && makes_keystream, step_i};
    assign cipher_block_o = {feedback, chain_i};
    assign keystream = cipher_block_i[1];
  end else if (Cores == 1) begin : gen_one_core
    // The chain's input waits here while the keystream is made, and then the two change places.
    block_t [Shares-1:0] waiting_q;
    logic chain_waits_q, swaps;

    assign swaps = chain_waits_q && cipher_ready_i;
    assign ready_o = !chain_waits_q && cipher_ready_i;
    assign cipher_start_o = step_i || swaps;
    assign cipher_block_o = chain_waits_q ? waiting_q : makes_keystream ? feedback : chain_i;
    assign keystream = waiting_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) chain_waits_q <= 1'b0;
      else if (cipher_start_o) chain_waits_q <= step_i && makes_keystream;
    end

    always_ff @(posedge clk_i) begin
      if (swaps || (step_i && makes_keystream)) waiting_q <= chain_waits_q ? chain_o : chain_i;
    end
  end else begin : gen_bad_cores
    $error("Cores must be 1 or 2");
  end

endmodule

`default_nettype wire
