`default_nettype none

// XORs the host's words with keystream, and counts them off against the block.
//
// A word is taken at the first edge at which keystream is ready. `done_o` is then high for one
// cycle, during which the host offers its next word or stops asking.
module chacha_output #(
    parameter  int Width     = 32,
    localparam int IndexBits = $clog2(512 / Width)
) (
    input  wire logic                 clk_i,
    input  wire logic                 rst_ni,
    input  wire logic                 flush_i,
    input  wire logic                 encrypt_i,
    input  wire logic [    Width-1:0] text_i,
    input  wire logic                 ready_i,      // `keystream_i` is word `index_o` of a block
    input  wire logic [    Width-1:0] keystream_i,
    output logic      [IndexBits-1:0] index_o,
    output logic                      take_o,
    output logic      [    Width-1:0] out_o,
    output logic                      done_o
);

  logic [IndexBits-1:0] index_q;
  logic [Width-1:0] out_q;
  logic done_q;

  assign take_o = encrypt_i && ready_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      index_q <= '0;
      out_q   <= '0;
      done_q  <= 1'b0;
    end else begin
      if (flush_i) index_q <= '0;
      else if (take_o) index_q <= index_q + 1'b1;
      if (take_o) out_q <= text_i ^ keystream_i;
      done_q <= take_o;
    end
  end

  assign index_o = index_q;
  assign out_o   = out_q;
  assign done_o  = done_q;

endmodule

`default_nettype wire
