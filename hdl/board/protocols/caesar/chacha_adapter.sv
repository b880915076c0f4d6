`default_nettype none
`include "chacha_design.svh"

// Gives a request's words to a cipher with the CAESAR hardware API's ports, as fast as it takes
// them, and keeps what comes out.
//
// The words move while the trigger is high, and a register that held them unmasked would fail the
// t-test of any cipher (Diehl et al., section 2.3). So each is stored XORed with a pad that only the
// host and `input_pad_q` or `output_pad_q` know. They are unmasked only on the cipher's own ports.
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
    output logic      [31:0] result_o     // with `done_o`
);

  // It gives up on a cipher that neither takes nor gives a word for 2^16 cycles.
  localparam int TimeoutBits = 16;
  // A word reaches `word_q` two steps after its address.
  localparam address_t Latency = 10'd2;

  // The top three bits are the valid of the public, the secret and the random port. The cipher's
  // ready depends on them, so they come straight from flip-flops.
  typedef enum logic [4:0] {
    Waiting  = 5'b000_00,
    Reset    = 5'b000_01,
    Fetch    = 5'b000_10,
    SeedHigh = 5'b001_01,
    SeedLow  = 5'b001_00,
    Activate = 5'b100_00,
    Secret   = 5'b010_00,
    Public   = 5'b100_01,
    Drain    = 5'b000_11
  } state_e;

  function automatic logic [31:0] xorshift(logic [31:0] previous);
    logic [31:0] next = previous ^ (previous << 13);
    next = next ^ (next >> 17);
    return next ^ (next << 5);
  endfunction

  logic [31:0] input_q[1024], output_q[1024];
  logic [31:0] fetched_q, word_q, input_pad_q, output_pad_q, answer_q, read_q;
  logic [1:0][31:0] seed_q;
  address_t fetch_q, secret_end_q, public_end_q, words_q;
  logic [TimeoutBits:0] silence_q;
  logic masks_off_q, arrived_q, ended_q, running_q, was_busy_q, done_q;
  state_e state_d, state_q;

  logic [31:0] word, out_data;
  logic [1:0] mask_status;
  logic public_valid, secret_valid, random_valid;
  logic public_ready, secret_ready, random_ready, out_valid, out_last;
  logic writes, prepares, is_listening, taken, arrives, gives_up;

  assign writes = valid_i && command_i.operation == OpWrite;
  assign prepares = valid_i && command_i.operation == OpPrepare;
  assign {public_valid, secret_valid, random_valid} = state_q[4:2];
  assign gives_up = silence_q[TimeoutBits] || words_q >= MostWords;
  assign is_listening = state_q inside {Activate, Secret, Public, Drain} && !ended_q;
  assign taken = (secret_valid && secret_ready) || (state_q == Public && public_ready);
  assign arrives = is_listening && out_valid;
  assign word = word_q ^ input_pad_q;

  always_comb begin : transitions
    state_d = state_q;
    case (state_q)
      Waiting: if (valid_i && command_i.operation == OpRun) state_d = Public;
      Reset: state_d = Fetch;
      Fetch: state_d = IsMasked ? SeedHigh : Activate;
      SeedHigh: if (random_ready) state_d = SeedLow;
      SeedLow: if (random_ready) state_d = Activate;
      Activate: if (public_ready) state_d = Secret;
      Secret: if (secret_ready && fetch_q == secret_end_q) state_d = Waiting;
      Public: if (public_ready && fetch_q == public_end_q) state_d = Drain;
      default: ;
    endcase
    if (ended_q || gives_up) state_d = Waiting;
    if (prepares) state_d = Reset;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin : controller
    if (!rst_ni) begin
      state_q <= Waiting;
      {running_q, was_busy_q, done_q} <= '0;
    end else begin
      state_q <= state_d;
      // The cipher takes one seed after each reset.
      running_q <= !prepares;
      was_busy_q <= state_q != Waiting;
      done_q <= valid_i ? command_i.operation == OpRead : was_busy_q && state_q == Waiting;
    end
  end

  always_ff @(posedge clk_i) begin : request
    if (writes) begin
      input_q[command_i.address] <= command_i.word;
      public_end_q <= command_i.address + Latency;
      if (command_i.address inside {AtSeed, AtSeed + 10'd1}) seed_q <= {seed_q[0], command_i.word};
      if (command_i.address == AtRandomness) masks_off_q <= command_i.word == '0;
      if (command_i.address == AtSecretWords)
        secret_end_q <= AtWords + Latency - 1'b1 + address_t'(command_i.word);
    end
  end

  always_ff @(posedge clk_i) begin : words_in
    if (taken || state_q inside {Reset, Fetch}) begin
      fetched_q <= input_q[fetch_q];
      word_q <= fetched_q;
      fetch_q <= fetch_q + 1'b1;
    end
    if (prepares) fetch_q <= AtWords;
    if (writes && command_i.address == AtInputPad) input_pad_q <= command_i.word;
    else if (taken) input_pad_q <= xorshift(input_pad_q);
  end

  always_ff @(posedge clk_i) begin : words_out
    if (arrives) answer_q <= out_data ^ output_pad_q;
    if (writes && command_i.address == AtOutputPad) output_pad_q <= command_i.word;
    else if (arrives) output_pad_q <= xorshift(output_pad_q);
    if (arrived_q) output_q[words_q] <= answer_q;
    if (valid_i) read_q <= output_q[command_i.address];
  end

  always_ff @(posedge clk_i) begin : progress
    arrived_q <= arrives && !gives_up;
    if (prepares) begin
      {words_q, ended_q, silence_q} <= '0;
    end else begin
      if (arrived_q) words_q <= words_q + 1'b1;
      if (arrives && out_last) ended_q <= 1'b1;
      if (state_q != Waiting && !gives_up) silence_q <= taken || arrives ? '0 : silence_q + 1'b1;
    end
  end

  outcome_t outcome;

  assign outcome = '{
          ended: ended_q,
          given_up: gives_up,
          mask_status: mask_status,
          words: words_q,
          default: '0
      };
  assign done_o = done_q;
  assign result_o = command_i.operation == OpRead ? read_q : outcome;

  logic [31:0] public_word;

  always_comb begin : public_port
    case (state_q)
      Activate: public_word = {caesar_pkg::ActivateKey, 28'd0};
      Public:   public_word = word;
      default:  public_word = '0;
    endcase
  end

  // Kept whole, so that synthesis does not remove the logic that this adapter never uses.
  (* keep_hierarchy = "yes" *)
  `CHACHA_CIPHER u_cipher (
      .clk_i,
      .rst_ni       (running_q),
      .pdi_data_i   (public_word),
      .pdi_valid_i  (public_valid),
      .pdi_ready_o  (public_ready),
      .sdi_data_i   (secret_valid ? word : '0),
      .sdi_valid_i  (secret_valid),
      .sdi_ready_o  (secret_ready),
      .rdi_data_i   (seed_q[state_q==SeedHigh]),
      .rdi_valid_i  (random_valid),
      .rdi_ready_o  (random_ready),
      .do_data_o    (out_data),
      .do_valid_o   (out_valid),
      .do_last_o    (out_last),
      .do_ready_i   (1'b1),
      .masks_off_i  (masks_off_q),
      .mask_status_o(mask_status),
      /* verilator lint_off PINCONNECTEMPTY */
      .phase_o      ()
      /* verilator lint_on PINCONNECTEMPTY */
  );

endmodule

`default_nettype wire
