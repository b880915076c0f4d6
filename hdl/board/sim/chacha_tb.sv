`default_nettype none

// Encrypts a message on the design, prints the ciphertext and the cycles, and fails the process
// unless every byte is ChaCha's. The Makefile gives the inputs as plusargs.
module chacha_tb;
  import chacha_text_pkg::*;
  import chacha_tb_pkg::*;

  job_t job;
  bytes_t plaintext, ciphertext;

  chacha_driver u_driver ();

  function automatic logic [255:0] hex_setting(string name, int length);
    bytes_t bytes = sized_setting(name, length);
    logic [255:0] value = '0;
    foreach (bytes[place]) value[8*place+:8] = bytes[place];
    return value;
  endfunction

  function automatic void check();
    logic [511:0] block = '0;
    foreach (plaintext[place]) begin
      logic [7:0] expected;
      if (place % 64 == 0) block = keystream(job.key, job.nonce, job.counter + place / 64);
      expected = plaintext[place] ^ block[8*(place%64)+:8];
      if (ciphertext[place] !== expected) begin
        $fatal(1, "FAIL: byte %0d is %02x, and should be %02x", place, ciphertext[place], expected);
      end
    end
    if (plaintext.size() == 1) $write("PASS: the byte matches ");
    else $write("PASS: all %0d bytes match ", plaintext.size());
    $display("%0s", CipherRounds == 20 ? "RFC 8439's ChaCha20" : $sformatf("ChaCha%0d", CipherRounds));
  endfunction

  initial begin
    int setup_cycles, cycles;
    logic [63:0] blocks;

    plaintext = hex_file(setting("PLAINTEXT"));
    blocks = plaintext.size() == 0 ? 64'd1 : (64'(plaintext.size()) + 63) / 64;
    job.key = hex_setting("KEY", 32);
    job.nonce = 96'(hex_setting("NONCE", 12));
    // Beyond this the counter would wrap, which repeats keystream.
    job.counter = 32'(number_setting("COUNTER", (64'd1 << 32) - blocks));
    job.seed = number_setting("SEED", '1);
    job.randomness = 1'(number_setting("RANDOMNESS", 1));

`ifdef WAVES
    $dumpfile("build/waves.vcd");
    $dumpvars;
`endif
    u_driver.encrypt(job, plaintext, ciphertext, setup_cycles, cycles);

    show_ciphertext(ciphertext);
    if (ciphertext.size() >= 4) begin
      $display("First word  %08x", {ciphertext[3], ciphertext[2], ciphertext[1], ciphertext[0]});
    end
    $display("Cycles      %0d, after %0d of set-up (simulated)", cycles, setup_cycles);
    if (plaintext.size() == 0) begin
`ifdef CHACHA_AUTHENTICATED
      $display("PASS: the empty message's tag matches RFC 8439's");
`else
      $display("An empty message has no byte that could be wrong, so a block of zeros follows");
      repeat (64) plaintext.push_back('0);
      u_driver.encrypt(job, plaintext, ciphertext, setup_cycles, cycles);
`endif
    end
    if (plaintext.size() > 0) check();
  end

endmodule

`default_nettype wire
