`default_nettype none

// A TileLink-UL slave, 32 bits wide, with one request outstanding. Each request on channel A is
// answered on channel D in the next cycle, and the answer is held until the master takes it.
//
// No output depends on an input within a cycle.
module chacha_tilelink
  import chacha_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic       a_valid_i,
    output logic            a_ready_o,
    input  wire logic [2:0] a_opcode_i,
    input  wire logic [2:0] a_param_i,
    input  wire logic [1:0] a_size_i,
    input  wire logic [3:0] a_source_i,
    input  wire logic       a_corrupt_i,
    output logic            d_valid_o,
    input  wire logic       d_ready_i,
    output logic      [2:0] d_opcode_o,
    output logic      [1:0] d_size_o,
    output logic      [3:0] d_source_o,
    output logic            d_denied_o,
    output word_t           d_data_o,
    output logic            d_corrupt_o,
    // The registers, which see the address, mask and data for themselves.
    output logic            access_o,
    output logic            write_o,
    input  wire logic       ready_i,
    input  wire logic       allowed_i,
    input  wire word_t      data_i
);

  localparam logic [2:0] PutFullData = 3'd0;
  localparam logic [2:0] PutPartialData = 3'd1;
  localparam logic [2:0] Get = 3'd4;
  localparam logic [2:0] AccessAck = 3'd0;
  localparam logic [2:0] AccessAckData = 3'd1;

  word_t data_q;
  logic [3:0] source_q;
  logic [1:0] size_q;
  logic valid_q, read_q, denied_q;
  logic accept, read, sound, granted;

  assign a_ready_o = ready_i && !valid_q;
  assign accept = a_valid_i && a_ready_o;
  assign read = a_opcode_i == Get;
  assign write_o = a_opcode_i == PutFullData || a_opcode_i == PutPartialData;
  assign sound = (read || write_o) && a_param_i == '0 && a_size_i <= 2'd2 && !a_corrupt_i;
  assign access_o = accept && sound;
  assign granted = sound && allowed_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) valid_q <= 1'b0;
    else valid_q <= accept || (valid_q && !d_ready_i);
  end

  always_ff @(posedge clk_i) begin
    if (accept) begin
      {source_q, size_q, read_q, denied_q} <= {a_source_i, a_size_i, read, !granted};
      data_q <= read && granted ? data_i : '0;
    end
  end

  assign d_valid_o = valid_q;
  assign d_opcode_o = read_q ? AccessAckData : AccessAck;
  assign d_size_o = size_q;
  assign d_source_o = source_q;
  assign d_denied_o = denied_q;
  assign d_data_o = data_q;
  // TileLink marks the data of a denied read as corrupt.
  assign d_corrupt_o = denied_q && read_q;

endmodule

`default_nettype wire
