`default_nettype none
`include "chacha_design.svh"

// The test bench's host for a cipher with valid/ready streams (Pfau et al.). It never stalls them.
module chacha_driver
  import chacha_text_pkg::*;
  import chacha_tb_pkg::*;
;

  localparam int BlockBytes = 64;
  // Far longer than any design takes over a block.
  localparam int Patience = 1 << 20;

  logic clk = 1'b0;
  logic rst_n = 1'b1;
  logic config_valid = 1'b0;
  logic data_valid = 1'b0;
  logic [3:0] config_address = '0;
  logic [31:0] config_word = '0;
  logic [8*BlockBytes-1:0] data = '0;
  logic [8*BlockBytes-1:0] cipher;
  logic config_ready, data_ready, cipher_valid;
  // Whether the last edge took what was on offer.
  logic taken;
  int edges;

  `CHACHA_CIPHER u_cipher (
      .clk_i           (clk),
      .rst_ni          (rst_n),
      .config_valid_i  (config_valid),
      .config_ready_o  (config_ready),
      .config_address_i(config_address),
      .config_word_i   (config_word),
      .data_valid_i    (data_valid),
      .data_ready_o    (data_ready),
      .data_i          (data),
      .cipher_valid_o  (cipher_valid),
      .cipher_ready_i  (1'b1),
      .cipher_o        (cipher)
  );

  task automatic tick(int since);
    if (edges - since == Patience) $fatal(1, "FAIL: no answer after %0d cycles", Patience);
    #5;
    taken = (config_valid && config_ready) || (data_valid && data_ready);
    clk   = 1'b1;
    edges++;
    #5;
    clk = 1'b0;
  endtask

  // Addresses are words of RFC 8439's state.
  task automatic write(logic [3:0] address, logic [31:0] word);
    int since = edges;
    {config_valid, config_address, config_word} = {1'b1, address, word};
    do tick(since); while (!taken);
    config_valid = 1'b0;
  endtask

  // No design with streams is masked, so the job's seed goes unused.
  /* verilator lint_off UNUSEDSIGNAL */
  task automatic set_up(job_t job);
    /* verilator lint_on UNUSEDSIGNAL */
    edges = 0;
    #5 rst_n = 1'b0;
    #5 rst_n = 1'b1;
    for (int word = 0; word < 3; word++) write(4'(13 + word), job.nonce[32*word+:32]);
    for (int word = 0; word < 8; word++) write(4'(4 + word), job.key[32*word+:32]);
    write(4'd12, job.counter);
  endtask

  task automatic encrypt(input job_t job, input bytes_t plaintext, output bytes_t ciphertext,
                         output int setup_cycles, output int cycles);
    int sent = 0;
    int since;
    set_up(job);
    setup_cycles = edges;
    since = edges;
    ciphertext = {};
    while (ciphertext.size() < plaintext.size()) begin
      data_valid = sent < plaintext.size();
      for (int place = 0; place < BlockBytes; place++) begin
        data[8*place+:8] = sent + place < plaintext.size() ? plaintext[sent+place] : '0;
      end
      tick(since);
      if (taken) sent += BlockBytes;
      if (cipher_valid) begin
        since = edges;
        for (int place = 0; place < BlockBytes && ciphertext.size() < plaintext.size(); place++) begin
          ciphertext.push_back(cipher[8*place+:8]);
        end
      end
    end
    cycles = edges - setup_cycles;
  endtask

endmodule

`default_nettype wire
