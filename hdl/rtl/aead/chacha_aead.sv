`default_nettype none

// ChaCha20-Poly1305 as a TileLink-UL peripheral (after Serrano et al., section 5.2).
//
// Poly1305 sets the pace, at 20 cycles for 16 bytes. A word of text takes five cycles of the bus, to
// write it and read its result, so a master that never waits just keeps up.
module chacha_aead
  import chacha_pkg::*;
  import chacha_aead_pkg::*;
#(
    parameter int LengthBits = 32  // of the count of bytes, for the associated data and for the text
) (
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic        a_valid_i,
    output logic             a_ready_o,
    input  wire logic [ 2:0] a_opcode_i,
    input  wire logic [ 2:0] a_param_i,
    input  wire logic [ 1:0] a_size_i,
    input  wire logic [ 3:0] a_source_i,
    input  wire logic [11:0] a_address_i,
    input  wire logic [ 3:0] a_mask_i,
    input  wire word_t       a_data_i,
    input  wire logic        a_corrupt_i,
    output logic             d_valid_o,
    input  wire logic        d_ready_i,
    output logic      [ 2:0] d_opcode_o,
    output logic      [ 1:0] d_param_o,
    output logic      [ 1:0] d_size_o,
    output logic      [ 3:0] d_source_o,
    output logic             d_sink_o,
    output logic             d_denied_o,
    output word_t            d_data_o,
    output logic             d_corrupt_o
);

  block_t expected, tag;
  word_t read_data, word, result;
  accepts_t accepts;
  phase_e phase;
  logic [3:0] control;
  logic [1:0] spare;
  logic access, write, ready, allowed, decrypt, done, checked, authentic;

  // TileLink-UL reserves these.
  assign {d_param_o, d_sink_o} = '0;

  chacha_tilelink u_bus (
      .clk_i,
      .rst_ni,
      .a_valid_i,
      .a_ready_o,
      .a_opcode_i,
      .a_param_i,
      .a_size_i,
      .a_source_i,
      .a_corrupt_i,
      .d_valid_o,
      .d_ready_i,
      .d_opcode_o,
      .d_size_o,
      .d_source_o,
      .d_denied_o,
      .d_data_o,
      .d_corrupt_o,
      .access_o (access),
      .write_o  (write),
      .ready_i  (ready),
      .allowed_i(allowed),
      .data_i   (read_data)
  );

  chacha_aead_registers u_registers (
      .clk_i,
      .rst_ni,
      .access_i   (access),
      .write_i    (write),
      .address_i  (a_address_i),
      .mask_i     (a_mask_i),
      .data_i     (a_data_i),
      .ready_o    (ready),
      .allowed_o  (allowed),
      .data_o     (read_data),
      .control_o  (control),
      .word_o     (word),
      .spare_o    (spare),
      .decrypt_o  (decrypt),
      .expected_o (expected),
      .result_i   (result),
      .done_i     (done),
      .accepts_i  (accepts),
      .phase_i    (phase),
      .checked_i  (checked),
      .tag_i      (tag),
      .authentic_i(authentic)
  );

  chacha_aead_core #(
      .LengthBits(LengthBits)
  ) u_core (
      .clk_i,
      .rst_ni,
      .control_i  (control),
      .in_i       (word),
      .spare_i    (spare),
      .decrypt_i  (decrypt),
      .expected_i (expected),
      .out_o      (result),
      .done_o     (done),
      .accepts_o  (accepts),
      .phase_o    (phase),
      .checked_o  (checked),
      .tag_o      (tag),
      .authentic_o(authentic)
  );

endmodule

`default_nettype wire
