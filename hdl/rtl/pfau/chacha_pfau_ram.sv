`default_nettype none

// A block RAM with one port to write and one to read. No edge may use one address for both.
module chacha_pfau_ram
  import chacha_pkg::*;
#(
    parameter  int Words       = 12,
    localparam int AddressBits = $clog2(Words)
) (
    input  wire logic                   clk_i,
    input  wire logic                   write_i,
    input  wire logic [AddressBits-1:0] write_address_i,
    input  wire word_t                  word_i,
    input  wire logic                   read_i,
    input  wire logic [AddressBits-1:0] read_address_i,
    output word_t                       word_o
);

  // Without the attribute, a tool would build so small a memory from LUTs.
  (* ram_style = "block", no_rw_check *)
  word_t memory_q[Words];
  word_t read_q;

  always_ff @(posedge clk_i) begin
    if (write_i) memory_q[write_address_i] <= word_i;
  end

  always_ff @(posedge clk_i) begin
    if (read_i) read_q <= memory_q[read_address_i];
  end

  assign word_o = read_q;

endmodule

`default_nettype wire
