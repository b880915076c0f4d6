`default_nettype none
`include "chacha_design.svh"

// The test bench's host for a cipher with a control port (Dani, Table 1).
//
// Every protocol's driver holds the cipher, makes its clocks, and has the task `encrypt`.
module chacha_driver
  import chacha_text_pkg::*;
  import chacha_tb_pkg::*;
;

  localparam int WordBytes = `CHACHA_WORD_BITS / 8;
  localparam int ClockRatio = `CHACHA_CLOCK_RATIO;
  localparam int SeedCycles = `CHACHA_SEED_CYCLES;
  // Three words of nonce, eight of key and the counter.
  localparam int SetupCycles = 12;
  // Far longer than any design takes over a block.
  localparam int Patience = 1 << 20;

  typedef logic [8*WordBytes-1:0] port_t;

  logic clk = 1'b0;
  /* verilator lint_off UNUSEDSIGNAL */
  logic clk_slow = 1'b0;
  /* verilator lint_on UNUSEDSIGNAL */
  logic rst_n = 1'b1;
  logic [3:0] control = '0;
  port_t in = '0;
  port_t out;
  logic done;
`ifdef CHACHA_MASKED
  logic [1:0] mask_status;
`endif
  // Cycle n follows the nth edge after the set-up, and the slow clock rises at cycle 1.
  int cycle;

  `CHACHA_CIPHER u_cipher (
      .clk_i     (clk),
`ifdef CHACHA_TWO_CLOCKS
      .clk_slow_i(clk_slow),
`endif
`ifdef CHACHA_MASKED
      .mask_status_o(mask_status),
`endif
      .rst_ni    (rst_n),
      .control_i (control),
      .in_i      (in),
      .out_o     (out),
      .done_o    (done)
  );

  task automatic tick(logic [3:0] command, port_t word);
    control = command;
    in = word;
    #5;
    clk = 1'b1;
    clk_slow = (cycle % ClockRatio + ClockRatio) % ClockRatio < ClockRatio / 2;
    cycle++;
    #5;
    clk = 1'b0;
  endtask

  task automatic set_up(job_t job);
    cycle = -SetupCycles - (SeedCycles > 0 ? SeedCycles + 2 : 0);
    #5 rst_n = 1'b0;
    #5 rst_n = 1'b1;
    if (SeedCycles > 0) begin
      tick(4'he, port_t'(job.seed[63:32]));
      tick(4'he, port_t'(job.seed[31:0]));
      tick(4'hf, port_t'(job.randomness));
      repeat (SeedCycles - 1) tick('0, '0);
    end
    for (int word = 0; word < 3; word++) begin
      tick(chacha_pkg::ControlNonce + 4'(word), port_t'(job.nonce[32*word+:32]));
    end
    for (int word = 0; word < 8; word++) begin
      tick(chacha_pkg::ControlKey + 4'(word), port_t'(job.key[32*word+:32]));
    end
    tick(chacha_pkg::ControlCounter, port_t'(job.counter));
  endtask

  task automatic encrypt(input job_t job, input bytes_t plaintext, output bytes_t ciphertext,
                         output int setup_cycles, output int cycles);
    set_up(job);
`ifdef CHACHA_MASKED
    if (mask_status == chacha_masked_pkg::Unseeded) begin
      $fatal(1, "The design is unseeded, and will not encrypt. Give a SEED other than 0, or RANDOMNESS=0");
    end
    $display("Status      %0s", mask_status == chacha_masked_pkg::Masked ? "masked" : "masks off");
`endif
    setup_cycles = SetupCycles + (SeedCycles > 0 ? SeedCycles + 2 : 0);
    ciphertext = {};
    for (int first = 0; first < plaintext.size(); first += WordBytes) begin
      int deadline = cycle + Patience;
      int length = plaintext.size() - first < WordBytes ? plaintext.size() - first : WordBytes;
      port_t word = '0;
      for (int place = 0; place < length; place++) word[8*place+:8] = plaintext[first+place];
      do begin
        tick(chacha_pkg::ControlEncrypt, word);
        if (cycle == deadline) $fatal(1, "FAIL: no ciphertext after %0d cycles", Patience);
      end while (!done);
      for (int place = 0; place < length; place++) ciphertext.push_back(out[8*place+:8]);
    end
    cycles = cycle;
  endtask

endmodule

`default_nettype wire
