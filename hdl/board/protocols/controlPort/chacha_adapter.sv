`default_nettype none
`include "chacha_design.svh"

// Carries out the measurement top's commands on a cipher with a control port (Dani, Table 1).
//
// Every protocol's adapter has these ports. It starts a command at the edge that sees `valid_i`,
// and answers with one cycle of `done_o`, until which `command_i` holds.
module chacha_adapter
  import chacha_measure_pkg::*;
(
    input  wire logic        clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  wire logic        clk_slow_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  wire logic        rst_ni,
    input  wire logic        valid_i,
    input  wire command_t    command_i,
    output logic             done_o,
    output logic      [31:0] result_o     // with the `done_o` of OpRead
);

  localparam logic [3:0] Nothing = 4'h0;
  // A cipher without masks ignores these two.
  localparam logic [3:0] WriteSeed = 4'he;
  localparam logic [3:0] WriteRandomness = 4'hf;

  localparam int SeedCycles = `CHACHA_SEED_CYCLES;
  typedef logic [$clog2(SeedCycles+2)-1:0] wait_t;

  logic [3:0] control_q, control_d;
  logic [BeatWords-1:0][31:0] in_q, out;
  wait_t wait_q;
  logic busy_q, encrypting_q, restarting_q;
  logic cipher_rst_n, restart, taken;

  typedef logic [(BeatWords > 1 ? $clog2(BeatWords) : 1)-1:0] lane_t;
  lane_t lane;
  assign lane = BeatWords > 1 ? lane_t'(command_i.index) : '0;

  // Masks depend on every seed since the reset. A reset before each lets a seed repeat a capture.
  assign restart = IsMasked && valid_i && command_i.operation == OpSeed && command_i.index == '0;

  always_comb begin
    case (command_i.operation)
      OpSeed: control_d = WriteSeed;
      OpRandomness: control_d = WriteRandomness;
      OpNonce: control_d = chacha_pkg::ControlNonce + command_i.index;
      OpKey: control_d = chacha_pkg::ControlKey + command_i.index;
      OpCounter: control_d = chacha_pkg::ControlCounter;
      OpEncrypt: control_d = chacha_pkg::ControlEncrypt;
      default: control_d = Nothing;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      control_q <= Nothing;
      {wait_q, busy_q, encrypting_q, restarting_q} <= '0;
    end else if (valid_i) begin
      control_q <= restart ? Nothing : control_d;
      restarting_q <= restart;
      // Waiting here for the seed to be expanded keeps the first trace as long as the others.
      wait_q <= command_i.operation == OpSeed ? wait_t'(SeedCycles) : '0;
      busy_q <= 1'b1;
      encrypting_q <= command_i.operation == OpEncrypt;
    end else begin
      if (!encrypting_q || taken) control_q <= restarting_q ? WriteSeed : Nothing;
      restarting_q <= 1'b0;
      if (wait_q != '0) wait_q <= wait_q - 1'b1;
      if (done_o) busy_q <= 1'b0;
    end
  end

  always_ff @(posedge clk_i) begin
    if (valid_i && command_i.operation == OpText) in_q[lane] <= command_i.word;
    else if (valid_i && command_i.operation < OpText) in_q[0] <= command_i.word;
    // The cipher reads only bit 0 of this word, but in a request any word except 0 means "on".
    if (IsMasked && valid_i && command_i.operation == OpRandomness) in_q[0][0] <= command_i.word != '0;
  end

  if (IsMasked) begin : gen_restart
    logic running_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) running_q <= 1'b0;
      else running_q <= !restart;
    end

    assign cipher_rst_n = running_q;
  end else begin : gen_no_restart
    assign cipher_rst_n = rst_ni;
  end

  assign done_o   = busy_q && (encrypting_q ? taken : wait_q == '0);
  assign result_o = out[lane];

  // Kept whole, so that synthesis does not remove the logic that this adapter never uses.
  (* keep_hierarchy = "yes" *)
  `CHACHA_CIPHER u_cipher (
      .clk_i,
`ifdef CHACHA_TWO_CLOCKS
      .clk_slow_i,
`endif
`ifdef CHACHA_MASKED
      // `chacha_request` refuses a request that would leave it unseeded.
      /* verilator lint_off PINCONNECTEMPTY */
      .mask_status_o(),
      /* verilator lint_on PINCONNECTEMPTY */
`endif
      .rst_ni   (cipher_rst_n),
      // A word that is offered for a cycle longer would be encrypted twice.
      .control_i(taken ? Nothing : control_q),
      .in_i     (in_q),
      .out_o    (out),
      .done_o   (taken)
  );

endmodule

`default_nettype wire
