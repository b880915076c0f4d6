// The words of the CAESAR hardware API on a 32-bit bus, and the types that all its ciphers share.
// In a word, a block, a key and a nonce alike, the first byte is the most significant.
package caesar_pkg;

  // The top four bits of an instruction, a segment's header or a status word.
  localparam logic [3:0] Encrypt = 4'h2;
  localparam logic [3:0] Decrypt = 4'h3;
  localparam logic [3:0] LoadKey = 4'h4;
  localparam logic [3:0] ActivateKey = 4'h7;
  localparam logic [3:0] SegmentAad = 4'h1;
  localparam logic [3:0] SegmentPlaintext = 4'h4;
  localparam logic [3:0] SegmentCiphertext = 4'h5;
  localparam logic [3:0] SegmentTag = 4'h8;
  localparam logic [3:0] SegmentKey = 4'hc;
  localparam logic [3:0] SegmentNonce = 4'hd;
  localparam logic [3:0] Success = 4'he;
  localparam logic [3:0] Failure = 4'hf;

  typedef struct packed {
    logic [3:0]  code;
    logic        partial;
    logic        end_of_input;
    logic        end_of_type;
    logic        last;
    logic [7:0]  reserved;
    logic [15:0] bytes;
  } header_t;

  // What a core is told about a block of its input.
  typedef struct packed {
    logic       text;   // or else associated data
    logic       last;   // of the text, or of the associated data
    logic [4:0] bytes;  // only the last can be short, and it is empty only if it is also the first
  } block_info_t;

  typedef enum logic [3:0] {
    PhaseIdle,
    PhaseSeed,
    PhaseKey,
    PhaseNonce,
    PhaseInitialise,
    PhaseAad,
    PhaseMessage,
    PhaseFinalise,
    PhaseTag
  } phase_e;

  typedef enum logic [1:0] {
    Unseeded,
    Masked,
    MasksOff
  } mask_status_e;

  // The values of the parameter `Variant`.
  localparam int Standard = 0;
  localparam int BareRegisters = 1;  // unmasked registers on the public input and the output
  localparam int Branching = 2;  // CLOC decides on an unmasked bit of its associated data
  localparam int Hardened = 3;  // more registers and more cycles, to stop glitches

  // A cipher's `random_bits` gives this for a variant that it does not have.
  localparam int NoSuchVariant = -1;

  // A port has at least one bit, even if nothing is drawn from it.
  function automatic int port_width(int bits);
    return bits > 0 ? bits : 1;
  endfunction

endpackage
