// Types and constants of Ascon-128, version 1.2.
package ascon_pkg;

  typedef logic [63:0] word_t;
  // Word n is the specification's xn. Bit b of all five is the input of one S-box.
  typedef word_t [4:0] state_t;

  localparam word_t InitialValue = 64'h80400c06_00000000;

  // What the next edge does to the state.
  typedef enum logic [2:0] {
    Hold,
    Load,  // the initial value, the key and the nonce
    Round,  // a cycle of a round, of which only the last changes the state
    AddKeyToEnd,  // to x3 and x4, after the first and the last permutation
    Absorb,  // a byte of input, or of padding
    Separate,  // flips the last bit, between the associated data and the text
    AddKeyAfterRate,  // to x1 and x2, before the last permutation
    GiveTag
  } operation_e;

endpackage
