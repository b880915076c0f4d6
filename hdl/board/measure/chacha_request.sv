`default_nettype none

// Reads a request: a colon, its bytes in hex, and a line feed.
//
// A colon always starts afresh, so a broken request cannot put the next one out of step.
module chacha_request
  import chacha_measure_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    input  wire logic        valid_i,
    input  wire logic [ 7:0] character_i,
    output logic             write_o,
    output address_t         address_o,
    output logic      [31:0] word_o,
    output logic             accept_o,     // a line has ended, and was a request
    output logic             refuse_o      // a line has ended, and was not
);

  localparam logic [7:0] LineFeed = 8'h0a;
  localparam logic [7:0] CarriageReturn = 8'h0d;

  logic [31:0] digits_q;
  logic [2:0] digit_count_q;
  address_t address_q;
  logic sound_q, write_q, accept_q, refuse_q;
  logic [1:0] nonzero_q;  // each of the last two words
  logic is_number, is_letter, is_whole, is_full;

  assign is_number = character_i >= "0" && character_i <= "9";
  assign is_letter = (character_i | 8'h20) >= "a" && (character_i | 8'h20) <= "f";
  assign is_whole = address_q >= FewestWords && digit_count_q == '0;
  assign is_full = address_q == MostWords;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      digits_q <= '0;
      digit_count_q <= '0;
      address_q <= '0;
      nonzero_q <= '0;
      {sound_q, write_q, accept_q, refuse_q} <= '0;
    end else begin
      {write_q, accept_q, refuse_q} <= '0;
      if (write_q) begin
        address_q <= address_q + 1'b1;
        nonzero_q <= {nonzero_q[0], word_o != '0};
        sound_q   <= is_allowed(address_q, word_o, nonzero_q != '0);
      end else if (valid_i) begin
        if (character_i == ":") begin
          digit_count_q <= '0;
          address_q <= '0;
          sound_q <= 1'b1;
        end else if (character_i == LineFeed) begin
          accept_q <= sound_q && is_whole;
          refuse_q <= !(sound_q && is_whole);
          sound_q  <= 1'b0;
        end else if (sound_q && !is_full && (is_number || is_letter)) begin
          digits_q <= {digits_q[27:0], character_i[3:0] + (is_letter ? 4'd9 : 4'd0)};
          digit_count_q <= digit_count_q + 1'b1;
          write_q <= digit_count_q == 3'd7;
        end else if (character_i != CarriageReturn) begin
          sound_q <= 1'b0;
        end
      end
    end
  end

  assign write_o = write_q;
  assign address_o = address_q;
  assign word_o = line_order(digits_q);
  assign accept_o = accept_q;
  assign refuse_o = refuse_q;

endmodule

`default_nettype wire
