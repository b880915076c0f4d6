`default_nettype none
`include "chacha_design.svh"

// Encrypts a message on an authenticated cipher, and prints the ciphertext, the tag and the cycles.
// It has no model of the cipher: it fails the process unless the design gives every answer that
// ChaCha Lab's reference function wrote into the bundle. The Makefile gives the inputs as plusargs.
module chacha_tb;
  import chacha_text_pkg::*;

  localparam string KnownAnswers = "host/known_answers.csv";

  // The columns of that file.
  typedef enum {
    Key,
    Nonce,
    Aad,
    Plaintext,
    Ciphertext,
    Tag
  } field_e;
  typedef bytes_t message_t[6];

  logic [63:0] seed;
  logic randomness;
  int setup_cycles, cycles;

  chacha_driver u_driver ();

  task automatic encrypt(message_t message);
    bytes_t no_tag = {};
    u_driver.set_up(message[Key], seed, randomness);
    u_driver.run(message[Nonce], message[Aad], message[Plaintext], no_tag, setup_cycles, cycles);
  endtask

  function automatic void compare(string name, bytes_t found, bytes_t expected);
    if (found.size() != expected.size()) begin
      $fatal(1, "FAIL: %s has %0d bytes, and should have %0d", name, found.size(), expected.size());
    end
    foreach (found[place]) begin
      if (found[place] !== expected[place]) begin
        $fatal(1, "FAIL: byte %0d of %s is %02x, and should be %02x", place, name, found[place],
               expected[place]);
      end
    end
  endfunction

  // With the key that is loaded.
  task automatic check_decryption(message_t message);
    bytes_t tag = message[Tag];
    u_driver.run(message[Nonce], message[Aad], message[Ciphertext], tag, setup_cycles, cycles);
    compare("the decrypted text", u_driver.text_out, message[Plaintext]);
    if (!u_driver.succeeded) $fatal(1, "FAIL: decryption rejects the right tag");
    tag[0] = tag[0] ^ 8'd1;
    u_driver.run(message[Nonce], message[Aad], message[Ciphertext], tag, setup_cycles, cycles);
    if (u_driver.succeeded) $fatal(1, "FAIL: decryption accepts a tag with a bit flipped");
  endtask

  function automatic void split_row(input string row, output message_t message);
    int first = 0;
    foreach (message[column]) begin
      int next = first;
      while (next < row.len() && row[next] != ",") next++;
      message[column] = from_hex(KnownAnswers, row.substr(first, next - 1));
      first = next + 1;
    end
  endfunction

  // `own` has been run already, so a row with its inputs is only compared.
  task automatic check_known_answers(message_t own);
    int file = $fopen(KnownAnswers, "r");
    int rows = 0;
    bit has_own = 1'b0;
    string row;
    if (file == 0) $fatal(1, "Cannot read %s", KnownAnswers);
    // Its version, and the names of its columns.
    repeat (2) void'($fgets(row, file));
    while ($fgets(row, file) != 0) begin
      message_t known;
      bit is_own = 1'b1;
      split_row(row, known);
      rows++;
      for (int field = Key; field <= Plaintext; field++) begin
        is_own &= to_hex(known[field]) == to_hex(own[field]);
      end
      if (is_own) begin
        compare("the ciphertext", own[Ciphertext], known[Ciphertext]);
        compare("the tag", own[Tag], known[Tag]);
      end else begin
        encrypt(known);
        compare($sformatf("known answer %0d's ciphertext", rows), u_driver.text_out, known[Ciphertext]);
        compare($sformatf("known answer %0d's tag", rows), u_driver.tag_out, known[Tag]);
      end
      has_own |= is_own;
    end
    $fclose(file);
    if (rows == 0) $fatal(1, "FAIL: %s has no answers to check", KnownAnswers);
    if (has_own) begin
      $display("PASS: the ciphertext and the tag match the reference function's, as do %0d other known answers", rows - 1);
    end else begin
      $display("PASS: %0d known answers match the reference function's, but none has these inputs.", rows);
      $display("This message was checked only by decrypting it. To have it compared, make a bundle with its inputs.");
    end
  endtask

  initial begin
    message_t own;

    own[Key] = sized_setting("KEY", caesar_cipher_pkg::KeyBytes);
    own[Nonce] = sized_setting("NONCE", caesar_cipher_pkg::NonceBytes);
    own[Aad] = from_hex("AAD", setting("AAD"));
    own[Plaintext] = hex_file(setting("PLAINTEXT"));
    if (setting("COUNTER") != "") $fatal(1, "This cipher has no counter, so it takes no COUNTER");
    seed = number_setting("SEED", '1);
    randomness = 1'(number_setting("RANDOMNESS", 1));

`ifdef WAVES
    $dumpfile("build/waves.vcd");
    $dumpvars;
`endif
    encrypt(own);
    own[Ciphertext] = u_driver.text_out;
    own[Tag] = u_driver.tag_out;

`ifdef CHACHA_MASKED
    $display("Status      %0s", u_driver.mask_status == caesar_pkg::Masked ? "masked" : "masks off");
`endif
    show_ciphertext(own[Ciphertext]);
    $display("Tag         %s", to_hex(own[Tag]));
    $display("Cycles      %0d, after %0d of set-up (simulated)", cycles, setup_cycles);
    check_decryption(own);
    $display("Decryption gives the plaintext back, and rejects the tag with a bit flipped");
    check_known_answers(own);
  end

endmodule

`default_nettype wire
