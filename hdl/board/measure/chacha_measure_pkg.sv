`include "chacha_design.svh"

// Version 1 of the request that the host sends, and the commands that the measurement top gives an adapter.
package chacha_measure_pkg;

  // Words that the cipher takes at once: a beat.
  localparam int BeatWords = `CHACHA_WORD_BITS / 32;
  // Cycles of the clock in one of the slow clock; 1 for a design that has none.
  localparam int ClockRatio = `CHACHA_CLOCK_RATIO;
  localparam bit IsMasked = `CHACHA_SEED_CYCLES > 0;

  localparam logic [31:0] RequestVersion = 32'd1;

  // Where each field of a request starts, in 32-bit little-endian words.
  typedef logic [5:0] address_t;
  localparam address_t AtVersion = 6'd0;
  localparam address_t AtMode = 6'd1;
  localparam address_t AtRepetitions = 6'd2;
  localparam address_t AtOrder = 6'd3;  // seeds the order of interleaved classes; not zero
  localparam address_t AtSeed = 6'd4;  // of the masks, high word first; not zero if they are on
  localparam address_t AtRandomness = 6'd6;  // 0 switches the masks off
  localparam address_t AtNonce = 6'd7;
  localparam address_t AtKey = 6'd10;
  localparam address_t AtFixedCounter = 6'd18;
  localparam address_t AtFixedText = 6'd19;
  localparam address_t AtRandomCounter = 6'd35;  // with the text, the start of the chain
  localparam address_t AtRandomText = 6'd36;
  localparam address_t FewestWords = 6'd52;
  localparam address_t MostWords = FewestWords;

  typedef enum logic [1:0] {
    ModeFixed,
    ModeRandom,
    ModeInterleaved
  } mode_e;

  // `has_seed` says that the two words before this one are not both zero.
  function automatic logic is_allowed(address_t address, logic [31:0] word, logic has_seed);
    case (address)
      AtVersion: return word == RequestVersion;
      AtMode: return word[31:2] == '0 && word[1:0] <= ModeInterleaved;
      AtRepetitions, AtOrder: return word != '0;
      // An unseeded cipher would never answer.
      AtRandomness: return !IsMasked || word == '0 || has_seed;
      default: return 1'b1;
    endcase
  endfunction

  typedef enum logic [2:0] {
    OpSeed,  // word `index` of two, the high one first
    OpRandomness,
    OpNonce,  // word `index` of three
    OpKey,  // word `index` of eight
    OpCounter,  // always the last of the set-up; the next beat starts a block
    OpText,  // word `index` of a beat of plaintext
    OpEncrypt,  // that beat
    OpRead  // word `index` of its ciphertext
  } operation_e;

  typedef struct packed {
    operation_e  operation;
    logic [3:0]  index;
    logic [31:0] word;
  } command_t;

  // Hex digits give a word's bytes in order, and the first byte is the least significant.
  function automatic logic [31:0] line_order(logic [31:0] word);
    return {word[7:0], word[15:8], word[23:16], word[31:24]};
  endfunction

endpackage
