`default_nettype none

// Hands a request to the adapter, has it run the message between the two delays, and replies with
// the cipher's output. While the trigger is high, the sequencer only waits.
module chacha_sequencer
  import chacha_measure_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    // The request.
    input  wire logic        write_i,
    input  wire address_t    address_i,
    input  wire logic [31:0] word_i,
    input  wire logic        accept_i,
    input  wire logic        refuse_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  wire logic        stop_i,     // a request is one trace, so there is no batch to stop
    /* verilator lint_on UNUSEDSIGNAL */
    // One step at a time, which `done_i` ends: a command, a reply or a delay.
    output logic             cipher_o,   // for one cycle
    output logic             reply_o,    // for one cycle
    output logic             hex_o,
    output command_t         command_o,  // its word serves a reply too
    output logic             arm_o,
    output logic             settle_o,
    input  wire logic        done_i,
    input  wire logic [31:0] result_i,
    output logic             busy_o,
    output logic             trigger_o
);

  typedef enum logic [3:0] {
    Idle,
    Refuse,
    Prepare,
    Arm,
    Run,
    Settle,
    Result,
    Send,  // the outcome, and then each word that has been read
    Read,
    Digest,
    Finish
  } state_e;

  state_e state_d, state_q;
  command_t command_q;
  logic [31:0] result_q, digest_q;
  address_t words_q, read_q;
  logic started_q, cipher_q, reply_q, trigger_q, is_traced_q;

  /* verilator lint_off UNUSEDSIGNAL */
  outcome_t outcome;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [7:0] character;
  logic is_command, starts, ends;

  assign outcome = result_i;
  assign is_command = state_q inside {Prepare, Run, Read};
  assign starts = busy_o && !started_q;
  assign ends = started_q && done_i;

  always_comb begin : characters
    case (state_q)
      Refuse:  character = "?";
      Result:  character = "=";
      default: character = "\n";
    endcase
  end

  always_comb begin : transitions
    case (state_q)
      // A cipher that has not taken its key gets no trigger.
      Prepare: state_d = outcome.ended || outcome.given_up ? Result : is_traced_q ? Arm : Run;
      Arm: state_d = Run;
      Run: state_d = is_traced_q ? Settle : Result;
      Settle: state_d = Result;
      Result, Read: state_d = Send;
      Send: state_d = read_q == words_q ? Digest : Read;
      Digest: state_d = Finish;
      default: state_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin : controller
    if (!rst_ni) begin
      state_q <= Idle;
      {started_q, cipher_q, reply_q, trigger_q} <= '0;
    end else begin
      started_q <= busy_o && !ends;
      cipher_q  <= write_i || (starts && is_command);
      reply_q   <= starts && !is_command && !arm_o && !settle_o;
      if (cipher_q) trigger_q <= state_q == Run && is_traced_q;
      else if (done_i) trigger_q <= 1'b0;

      if (accept_i) state_q <= Prepare;
      else if (refuse_i) state_q <= Refuse;
      else if (ends) state_q <= state_d;
    end
  end

  always_ff @(posedge clk_i) begin : command
    if (write_i) begin
      command_q <= '{operation: OpWrite, address: address_i, word: word_i};
    end else if (starts) begin
      command_q.operation <= state_q == Prepare ? OpPrepare : state_q == Run ? OpRun : OpRead;
      command_q.address <= read_q;
      command_q.word <= state_q == Send ? result_q : state_q == Digest ? digest_q : 32'(character);
    end
  end

  // The checksum covers the request as it arrived, and the reply.
  always_ff @(posedge clk_i) begin : exchange
    if (write_i && address_i == AtTrigger) is_traced_q <= word_i[0];
    if (ends && is_command) result_q <= result_i;
    if (ends && state_q inside {Prepare, Run}) {words_q, read_q} <= {outcome.words, address_t'(0)};
    if (ends && state_q == Read) read_q <= read_q + 1'b1;

    if (write_i && address_i == AtVersion) digest_q <= '0;
    else if ((cipher_q && !busy_o) || (reply_q && state_q == Send))
      digest_q <= {digest_q[26:0], digest_q[31:27]} + command_q.word;
  end

  assign cipher_o = cipher_q;
  assign reply_o = reply_q;
  assign hex_o = state_q == Send || state_q == Digest;
  assign command_o = command_q;
  assign arm_o = state_q == Arm;
  assign settle_o = state_q == Settle;
  assign busy_o = state_q != Idle;
  assign trigger_o = trigger_q;

endmodule

`default_nettype wire
