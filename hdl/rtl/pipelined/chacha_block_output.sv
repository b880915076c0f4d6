`default_nettype none

// XORs a whole block with keystream. Its handshake is that of `chacha_output`, with no words to count.
module chacha_block_output
  import chacha_pkg::*;
(
    input  wire logic   clk_i,
    input  wire logic   rst_ni,
    input  wire logic   encrypt_i,
    input  wire state_t text_i,
    input  wire logic   ready_i,
    input  wire state_t keystream_i,
    output logic        take_o,
    output state_t      out_o,
    output logic        done_o
);

  state_t out_q;
  logic   done_q;

  assign take_o = encrypt_i && ready_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      out_q  <= '0;
      done_q <= 1'b0;
    end else begin
      if (take_o) out_q <= text_i ^ keystream_i;
      done_q <= take_o;
    end
  end

  assign out_o  = out_q;
  assign done_o = done_q;

endmodule

`default_nettype wire
