`default_nettype none

// A stage in a stream whose `ready_o` is a register, so that no path leads through a core from one
// port to the other. With one place it passes an item in every other cycle, and with two in each.
module caesar_queue #(
    parameter int Width  = 8,
    parameter int Places = 2
) (
    input  wire logic             clk_i,
    input  wire logic             rst_ni,
    input  wire logic [Width-1:0] data_i,
    input  wire logic             valid_i,
    output logic                  ready_o,
    output logic      [Width-1:0] data_o,
    output logic                  valid_o,
    input  wire logic             ready_i
);

  logic [Width-1:0] first_q, offered;
  logic has_first_q, is_offered, moves;

  if (Places == 1) begin : gen_one
    assign {offered, is_offered} = {data_i, valid_i};
    assign moves = !has_first_q;
    assign ready_o = moves;
  end else begin : gen_two
    logic [Width-1:0] second_q;
    logic has_second_q;

    assign offered = has_second_q ? second_q : data_i;
    assign is_offered = has_second_q || valid_i;
    assign moves = !has_first_q || ready_i;
    assign ready_o = !has_second_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) has_second_q <= 1'b0;
      else has_second_q <= is_offered && !moves;
    end

    always_ff @(posedge clk_i) begin
      if (valid_i && ready_o) second_q <= data_i;
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) has_first_q <= 1'b0;
    else has_first_q <= moves ? is_offered : !ready_i;
  end

  always_ff @(posedge clk_i) begin
    if (moves && is_offered) first_q <= offered;
  end

  assign data_o  = first_q;
  assign valid_o = has_first_q;

endmodule

`default_nettype wire
