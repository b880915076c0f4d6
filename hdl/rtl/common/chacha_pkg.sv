// Types, constants and pure wiring shared by every ChaCha20 architecture.
package chacha_pkg;

  typedef logic [31:0] word_t;
  // Word 0 is the least significant; a word holds its four bytes little-endian.
  typedef word_t [15:0] state_t;
  // The words a, b, c and d of a quarter round, one from each row.
  typedef word_t [3:0] quarter_t;
  // A number of finished rounds.
  typedef logic [4:0] round_t;

  localparam int Rounds = 20;
  localparam int CounterWord = 12;

  // "expand 32-byte k"
  localparam quarter_t Constants = {32'h6b206574, 32'h79622d32, 32'h3320646e, 32'h61707865};

  // The control port (Dani, Table 1). Any other value does nothing.
  localparam logic [3:0] ControlNonce = 4'h1;  // 1 to 3: nonce words
  localparam logic [3:0] ControlKey = 4'h4;  // 4 to B: key words
  localparam logic [3:0] ControlCounter = 4'hc;
  localparam logic [3:0] ControlEncrypt = 4'hd;

  // The word that quarter round `lane` of a round takes from `row`.
  function automatic int word_of(int row, int lane, bit diagonal);
    return 4 * row + (diagonal ? (lane + row) % 4 : lane);
  endfunction

  function automatic state_t with_counter(state_t state, word_t counter);
    state_t result = state;
    result[CounterWord] = counter;
    return result;
  endfunction

  // Swaps columns with diagonals, and is its own inverse. A loop of an odd number of rounds feeds
  // back through this wiring, so its first round serves as a column round and then as a diagonal
  // one with no multiplexer.
  function automatic state_t mirror(state_t state);
    state_t result;
    for (int row = 0; row < 4; row++) begin
      for (int column = 0; column < 4; column++) begin
        result[4*row+column] = state[4*row+(4+row-column)%4];
      end
    end
    return result;
  endfunction

endpackage
