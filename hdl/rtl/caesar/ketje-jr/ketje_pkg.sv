// Types and constants of Ketje Jr, version 2, and of its permutation Keccak-p[200].
package ketje_pkg;

  typedef logic [7:0] lane_t;
  // Lane (x, y) is number x + 5y. Bit z of the five lanes with one y is a row.
  typedef lane_t [24:0] state_t;

  // Those of the last twelve of Keccak's eighteen rounds, the first of them lowest.
  localparam logic [12*8-1:0] RoundConstants = 96'h80_02_03_89_8b_8b_0a_09_88_8a_09_81;

  // The frame bits that follow a block, first bit lowest, and above them the padding's first 1.
  localparam lane_t MoreAad = 8'b100;
  localparam lane_t LastAad = 8'b110;
  localparam lane_t MoreText = 8'b111;
  localparam lane_t LastText = 8'b101;
  localparam lane_t MoreTag = 8'b10;
  // The padding's last 1, in the byte after a full block.
  localparam lane_t PaddingEnd = 8'h08;

  // The lane that the step pi moves to this one. Ketje's twist keeps its byte n in pi_source(n).
  function automatic int pi_source(int lane);
    return (lane % 5 + 3 * (lane / 5)) % 5 + 5 * (lane % 5);
  endfunction

endpackage
