`include "chacha_design.svh"

// Version 2 of the request, for a cipher with the CAESAR hardware API's ports. The host writes the
// words of one message, so nothing on the board knows the cipher's sizes.
package chacha_measure_pkg;

  localparam int ClockRatio = 1;
`ifdef CHACHA_MASKED
  localparam bit IsMasked = 1'b1;
`else
  localparam bit IsMasked = 1'b0;
`endif

  localparam logic [31:0] RequestVersion = 32'd2;

  // Where each field of a request starts, in 32-bit words.
  typedef logic [9:0] address_t;
  localparam address_t AtVersion = 10'd0;
  localparam address_t AtTrigger = 10'd1;  // 0 runs the message with no trigger and no delays
  localparam address_t AtSeed = 10'd2;  // of the masks, high word first; not zero if they are on
  localparam address_t AtRandomness = 10'd4;  // 0 switches the masks off
  localparam address_t AtInputPad = 10'd5;  // the first of the pads that hide the words
  localparam address_t AtOutputPad = 10'd6;
  localparam address_t AtSecretWords = 10'd7;  // how many of the words are for the secret port
  localparam address_t AtWords = 10'd8;  // those, and then the public port's
  localparam address_t FewestWords = AtWords + 10'd2;
  localparam address_t MostWords = 10'd1000;

  // `has_seed` says that the two words before this one are not both zero.
  function automatic logic is_allowed(address_t address, logic [31:0] word, logic has_seed);
    case (address)
      AtVersion: return word == RequestVersion;
      AtTrigger: return word[31:1] == '0;
      // An unseeded cipher would never answer.
      AtRandomness: return !IsMasked || word == '0 || has_seed;
      AtSecretWords: return word != '0 && word[31:6] == '0;
      default: return 1'b1;
    endcase
  endfunction

  typedef enum logic [1:0] {
    OpWrite,  // a word of the request; it has no answer
    OpPrepare,  // reset the cipher, seed it and load its key; the answer is an `outcome_t`
    OpRun,  // the message; the answer is an `outcome_t`
    OpRead  // a word of the cipher's output
  } operation_e;

  typedef struct packed {
    operation_e  operation;
    address_t    address;
    logic [31:0] word;
  } command_t;

  // The first word of a reply.
  typedef struct packed {
    logic [11:0] unused_high;
    logic        ended;        // with the cipher's word of status
    logic        given_up;     // the cipher fell silent, or its output is too long
    logic [1:0]  mask_status;
    logic [5:0]  unused_low;
    address_t    words;        // of output
  } outcome_t;

  // Hex digits give a word's highest digit first, as the API has it.
  function automatic logic [31:0] line_order(logic [31:0] word);
    return word;
  endfunction

endpackage
