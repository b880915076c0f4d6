`default_nettype none

// Holds a request, and runs its batch of repetitions (Dani, section 3.3 and Figure 6).
//
// Both classes take the same steps in the same cycles. While the trigger is high, the sequencer
// only waits: the plaintext is in place before the first delay, and the ciphertext is left in the
// cipher until after the second.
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
    input  wire logic        stop_i,     // end the batch early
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

  typedef enum logic [4:0] {
    Idle,
    Refuse,
    // Once a batch.
    Seed,
    Randomness,
    // Each repetition. Text, Encrypt and Read repeat for each beat; only the first has the delays.
    Nonce,
    Key,
    Counter,
    Text,
    Arm,
    Encrypt,
    Settle,
    Read,
    Class,
    // After the last.
    Result,
    Ciphertext,
    Digest,
    Finish
  } state_e;

  localparam logic [3:0] LastOfBeat = 4'(BeatWords - 1);
  localparam logic [3:0] LastBeat = 4'(16 - BeatWords);

  function automatic logic [31:0] xorshift(logic [31:0] previous);
    logic [31:0] next = previous ^ (previous << 13);
    next = next ^ (next >> 17);
    return next ^ (next << 5);
  endfunction

  logic [31:0] memory_q[64];
  mode_e mode_q;
  logic [31:0] repetitions_q, order_q, digest_q;
  logic random_q, chained_q, stop_q, last_q;

  state_e state_q, state_d;
  logic [3:0] index_q, beat_q;
  // A step spends a cycle on its address, and one on reading the memory, before it starts.
  logic [1:0] phase_q;
  address_t address_q;
  command_t command_q;
  logic cipher_q, reply_q, trigger_q;

  operation_e operation;
  address_t field, text;
  logic [3:0] last_index;
  logic [7:0] character;
  logic is_reply, is_delay, first_beat, step_done, state_done;

  assign text = random_q ? AtRandomText : AtFixedText;
  assign first_beat = beat_q == '0;
  assign is_delay = arm_o || settle_o;
  assign is_reply = hex_o || character != '0;
  assign step_done = phase_q == 2'd2 && done_i;
  assign state_done = step_done && index_q == last_index;

  always_comb begin : operations
    case (state_q)
      Seed: operation = OpSeed;
      Randomness: operation = OpRandomness;
      Nonce: operation = OpNonce;
      Key: operation = OpKey;
      Counter: operation = OpCounter;
      Text: operation = OpText;
      Encrypt: operation = OpEncrypt;
      default: operation = OpRead;
    endcase
  end

  always_comb begin : fields
    field = text + address_t'(beat_q);
    last_index = '0;
    case (state_q)
      Seed: {field, last_index} = {AtSeed, 4'd1};
      Randomness: field = AtRandomness;
      Nonce: {field, last_index} = {AtNonce, 4'd2};
      Key: {field, last_index} = {AtKey, 4'd7};
      // Once the chain has begun, its counter is the first word of its last ciphertext.
      Counter: field = !random_q ? AtFixedCounter : chained_q ? AtRandomText : AtRandomCounter;
      Text, Read: last_index = LastOfBeat;
      Ciphertext: last_index = 4'd15;
      default: ;
    endcase
  end

  always_comb begin : characters
    case (state_q)
      Refuse: character = "?";
      Class: character = random_q ? "R" : "F";
      Result: character = "=";
      Finish: character = "\n";
      default: character = '0;
    endcase
  end

  always_comb begin : transitions
    case (state_q)
      Seed: state_d = Randomness;
      Randomness: state_d = Nonce;
      Nonce: state_d = Key;
      Key: state_d = Counter;
      Counter: state_d = Text;
      Text: state_d = first_beat ? Arm : Encrypt;
      Arm: state_d = Encrypt;
      Encrypt: state_d = first_beat ? Settle : Read;
      Settle: state_d = Read;
      Read: state_d = beat_q == LastBeat ? Class : Text;
      Class: state_d = last_q ? Result : Nonce;
      Result: state_d = Ciphertext;
      Ciphertext: state_d = Digest;
      Digest: state_d = Finish;
      default: state_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin : controller
    if (!rst_ni) begin
      state_q <= Idle;
      {index_q, beat_q, phase_q} <= '0;
      {cipher_q, reply_q, trigger_q} <= '0;
    end else begin
      cipher_q <= phase_q == 2'd1 && !is_reply && !is_delay;
      reply_q  <= phase_q == 2'd1 && is_reply;
      if (cipher_q) trigger_q <= state_q == Encrypt && first_beat;
      else if (done_i) trigger_q <= 1'b0;

      if (state_q == Idle) begin
        if (accept_i) state_q <= Seed;
        if (refuse_i) state_q <= Refuse;
      end else if (phase_q != 2'd2) begin
        phase_q <= phase_q + 1'b1;
      end else if (done_i) begin
        phase_q <= '0;
        index_q <= state_done ? '0 : index_q + 1'b1;
        if (state_done) state_q <= state_d;
        if (state_done && state_q == Read) beat_q <= beat_q + 4'(BeatWords);
      end
    end
  end

  always_ff @(posedge clk_i) begin : command
    if (phase_q == 2'd0) address_q <= field + address_t'(index_q);
    if (phase_q == 2'd1) begin
      command_q.operation <= operation;
      command_q.index <= index_q;
      if (state_q == Digest) command_q.word <= digest_q;
      else if (character != '0) command_q.word <= 32'(character);
      else command_q.word <= memory_q[address_q];
    end
  end

  // Ciphertext replaces its plaintext to make the chain, and at the end to be sent back.
  always_ff @(posedge clk_i) begin : memory
    if (write_i || (step_done && state_q == Read && (random_q || last_q))) begin
      memory_q[write_i ? address_i : address_q] <= write_i ? word_i : result_i;
    end
  end

  always_ff @(posedge clk_i) begin : batch
    if (state_q == Idle) begin
      if (write_i && address_i == AtMode) mode_q <= mode_e'(word_i[1:0]);
      if (write_i && address_i == AtRepetitions) repetitions_q <= word_i;
      if (write_i && address_i == AtOrder) order_q <= word_i;
      {digest_q, chained_q, stop_q} <= '0;
    end else begin
      if (stop_i) stop_q <= 1'b1;
      if (state_q == Key) random_q <= mode_q == ModeInterleaved ? order_q[31] : mode_q == ModeRandom;
      if (state_q == Settle) last_q <= stop_q || repetitions_q == 32'd1;
      if (step_done && state_q == Read) digest_q <= {digest_q[26:0], digest_q[31:27]} + result_i;
      if (state_q == Class && phase_q == 2'd0) begin
        repetitions_q <= repetitions_q - 1'b1;
        order_q <= xorshift(order_q);
        chained_q <= chained_q || random_q;
      end
    end
  end

  assign cipher_o = cipher_q;
  assign reply_o = reply_q;
  assign hex_o = state_q == Ciphertext || state_q == Digest;
  assign command_o = command_q;
  assign arm_o = state_q == Arm;
  assign settle_o = state_q == Settle;
  assign busy_o = state_q != Idle;
  assign trigger_o = trigger_q;

endmodule

`default_nettype wire
