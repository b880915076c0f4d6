// The shape of the masked Sklansky adder, and the control of the design that is built on it.
package chacha_prefix_pkg;

  localparam int Shares = 3;
  localparam int Units = 4;
  // The tree's levels in a 32-bit adder. Level 0, before these, gives each bit's own g and p.
  localparam int Levels = 5;

  // At `level`, from 1, a bit in the upper half of its group of 2^level joins the lower half.
  function automatic bit joins(int level, int position);
    return (position >> (level - 1)) % 2 == 1;
  endfunction

  // The top bit of that lower half.
  function automatic int partner_of(int level, int position);
    return (position >> (level - 1) << (level - 1)) - 1;
  endfunction

  // How many of the bits below `position` join at `level`.
  function automatic int joins_below(int level, int position);
    int count = 0;
    for (int lower = 0; lower < position; lower++) count += int'(joins(level, lower));
    return count;
  endfunction

  // A level's propagate gates. The group that reaches bit 0 has none: no carry comes into it.
  function automatic int propagates_at(int level, int width);
    return 2 ** level < width ? joins_below(level, width - 1) - 2 ** (level - 1) : 0;
  endfunction

  // The gates before `level` that take fresh bits: level 0's, and every propagate gate.
  function automatic int refreshed_before(int level, int width);
    int count = width - 1;
    for (int earlier = 1; earlier < level; earlier++) count += propagates_at(earlier, width);
    return count;
  endfunction

  // The number of such gates in an adder. Each takes two fresh bits an addition.
  localparam int Refreshed = refreshed_before(Levels + 1, 32);
  typedef logic [1:0][Refreshed-1:0] adder_masks_t;

  // What the adders do at the next edge.
  typedef struct packed {
    logic            fetch;  // take the operands
    logic [Levels:0] level;  // write this level
    logic            clear;  // forget the operands and the tree
  } tree_t;

  // Where operands come from and results go. In the final addition, line n adds row n.
  typedef struct packed {
    logic       loading;
    logic       finishing;
    logic       diagonal;
    logic       on_cb;        // c += d and b ^= c, and not a += b and d ^= a
    logic       second_half;  // rotate by 8 or 7, and not by 16 or 12
    logic [1:0] augend_row;
    logic [3:0] input_row;    // one-hot, and only while a final addition fetches
    logic [3:0] written;      // the rows of the state that the next edge writes
  } route_t;

endpackage
