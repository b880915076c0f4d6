// Types and constants of the ChaCha20-Poly1305 core (RFC 8439, section 2.8).
package chacha_aead_pkg;

  // Sixteen bytes, the first of them least significant.
  typedef logic [127:0] block_t;

  // The core's port is the control port, with two more commands. Writing the counter begins a
  // message, whose first block takes that counter: 1 in RFC 8439.
  localparam logic [3:0] ControlNothing = 4'h0;
  localparam logic [3:0] ControlAad = 4'he;
  localparam logic [3:0] ControlFinish = 4'hf;

  // A message goes through the last five in order.
  typedef enum logic [2:0] {
    PhaseIdle,
    PhaseKey,
    PhaseNonce,
    PhaseOneTimeKey,
    PhaseAad,
    PhaseMessage,
    PhaseLengths,
    PhaseTag
  } phase_e;

  // Which commands the message can still take.
  typedef struct packed {
    logic aad;
    logic text;
    logic finish;
  } accepts_t;

endpackage
