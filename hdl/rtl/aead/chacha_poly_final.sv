`default_nettype none

// Poly1305's last step, in two cycles: tag = (h mod (2^130 - 5)) + s, cut to 128 bits.
module chacha_poly_final
  import chacha_aead_pkg::*;
(
    input  wire logic         clk_i,
    input  wire logic         clear_i,
    input  wire logic         finish_i,
    input  wire logic [130:0] h_i,       // below twice the prime
    input  wire block_t       s_i,
    output block_t            tag_o,
    output logic              done_o     // until cleared
);

  localparam logic [130:0] Prime = (131'd1 << 130) - 131'd5;

  block_t tag_d, tag_q;
  logic reduce_q, add_q, done_q;

  // In the low 128 bits, taking the prime away is adding 5.
  assign tag_d = h_i[127:0] + s_i + (reduce_q ? 128'd5 : 128'd0);

  always_ff @(posedge clk_i) begin
    if (finish_i) reduce_q <= h_i >= Prime;
    if (add_q) tag_q <= tag_d;
    add_q  <= finish_i && !clear_i;
    done_q <= (done_q || add_q) && !clear_i;
  end

  assign tag_o  = tag_q;
  assign done_o = done_q;

endmodule

`default_nettype wire
