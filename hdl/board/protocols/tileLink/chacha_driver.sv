`default_nettype none
`include "chacha_design.svh"

// The test bench's host for the authenticated cipher: a TileLink-UL master.
//
// Besides encrypting, it checks the tag against its own model of Poly1305, decrypts the result, and
// sees a forgery rejected. The associated data is the setting AAD.
module chacha_driver
  import chacha_text_pkg::*;
  import chacha_tb_pkg::*;
;

  localparam logic [2:0] PutFullData = 3'd0;
  localparam logic [2:0] PutPartialData = 3'd1;
  localparam logic [2:0] Get = 3'd4;
  localparam logic [11:0] KeyAddress = 12'h000;
  localparam logic [11:0] NonceAddress = 12'h020;
  localparam logic [11:0] EncryptAddress = 12'h030;
  localparam logic [11:0] DecryptAddress = 12'h034;
  localparam logic [11:0] AadAddress = 12'h038;
  localparam logic [11:0] TextAddress = 12'h03c;
  localparam logic [11:0] TagAddress = 12'h040;
  localparam logic [11:0] FinishAddress = 12'h050;
  localparam logic [11:0] StatusAddress = 12'h054;
  // Far longer than any request is held back.
  localparam int Patience = 1000;

  logic clk = 1'b0;
  logic rst_n = 1'b1;
  logic a_valid = 1'b0;
  logic [2:0] a_opcode = '0;
  logic [11:0] a_address = '0;
  logic [3:0] a_mask = '0;
  logic [31:0] a_data = '0;
  logic [31:0] d_data, answer;
  logic a_ready, d_valid, d_denied;
  int cycle = 0;

  /* verilator lint_off PINCONNECTEMPTY */
  `CHACHA_CIPHER u_cipher (
      .clk_i      (clk),
      .rst_ni     (rst_n),
      .a_valid_i  (a_valid),
      .a_ready_o  (a_ready),
      .a_opcode_i (a_opcode),
      .a_param_i  (3'd0),
      .a_size_i   (2'd2),
      .a_source_i (4'd0),
      .a_address_i(a_address),
      .a_mask_i   (a_mask),
      .a_data_i   (a_data),
      .a_corrupt_i(1'b0),
      .d_valid_o  (d_valid),
      .d_ready_i  (1'b1),
      .d_opcode_o (),
      .d_param_o  (),
      .d_size_o   (),
      .d_source_o (),
      .d_sink_o   (),
      .d_denied_o (d_denied),
      .d_data_o   (d_data),
      .d_corrupt_o()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  task automatic tick();
    #5 clk = 1'b1;
    cycle++;
    #5 clk = 1'b0;
  endtask

  // Leaves what came back in `answer`.
  task automatic request(logic [2:0] opcode, logic [11:0] address, int length, logic [31:0] data);
    int deadline = cycle + Patience;
    {a_valid, a_opcode, a_address, a_mask, a_data} = {1'b1, opcode, address, 4'((1 << length) - 1), data};
    while (!a_ready && cycle < deadline) tick();
    tick();
    a_valid = 1'b0;
    if (!d_valid || d_denied) $fatal(1, "FAIL: the access to address %03x was not served", address);
    answer = d_data;
    tick();
  endtask

  task automatic put_words(logic [11:0] first, logic [255:0] value, int words);
    for (int word = 0; word < words; word++) begin
      request(PutFullData, first + 12'(4 * word), 4, value[32*word+:32]);
    end
  endtask

  // Words of text are read back one by one.
  task automatic stream(input logic [11:0] address, input bytes_t bytes, output bytes_t results);
    results = {};
    for (int first = 0; first < bytes.size(); first += 4) begin
      int length = bytes.size() - first < 4 ? bytes.size() - first : 4;
      logic [31:0] word = '0;
      for (int place = 0; place < length; place++) word[8*place+:8] = bytes[first+place];
      request(length == 4 ? PutFullData : PutPartialData, address, length, word);
      if (address == TextAddress) begin
        request(Get, address, 4, '0);
        for (int place = 0; place < length; place++) results.push_back(answer[8*place+:8]);
      end
    end
  endtask

  // All that follows a start. The status is left in `answer`.
  task automatic message(input bytes_t aad, input bytes_t text, output bytes_t results,
                         output bytes_t tag);
    stream(AadAddress, aad, results);
    stream(TextAddress, text, results);
    put_words(FinishAddress, '0, 1);
    tag = {};
    for (int word = 0; word < 4; word++) begin
      request(Get, TagAddress + 12'(4 * word), 4, '0);
      for (int place = 0; place < 4; place++) tag.push_back(answer[8*place+:8]);
    end
    request(Get, StatusAddress, 4, '0);
  endtask

  // RFC 8439, sections 2.5 and 2.8, in whole numbers.
  function automatic logic [127:0] model_tag(logic [255:0] key, bytes_t aad, bytes_t ciphertext);
    logic [127:0] lengths = {64'(ciphertext.size()), 64'(aad.size())};
    logic [287:0] r = 288'(key[127:0] & 128'h0ffffffc_0ffffffc_0ffffffc_0fffffff);
    logic [287:0] h = '0;
    bytes_t data = aad;
    while (data.size() % 16 != 0) data.push_back('0);
    data = {data, ciphertext};
    while (data.size() % 16 != 0) data.push_back('0);
    for (int place = 0; place < 16; place++) data.push_back(lengths[8*place+:8]);
    foreach (data[place]) begin
      h += 288'(data[place]) << 8 * (place % 16);
      if (place % 16 == 15) h = (h + (288'd1 << 128)) * r % ((288'd1 << 130) - 288'd5);
    end
    return h[127:0] + key[255:128];
  endfunction

  task automatic decrypt(logic [31:0] counter, bytes_t aad, bytes_t ciphertext, logic [127:0] tag,
                         bytes_t plaintext, logic authentic);
    bytes_t results, hidden;
    put_words(TagAddress, 256'(tag), 4);
    put_words(DecryptAddress, 256'(counter), 1);
    message(aad, ciphertext, results, hidden);
    if (results != plaintext) $fatal(1, "FAIL: decryption does not give the plaintext back");
    if (hidden.or() != '0) $fatal(1, "FAIL: a decryption gave its tag away");
    if (answer[1] != authentic) $fatal(1, "FAIL: the tag check gives %0d", answer[1]);
  endtask

  /* verilator lint_off UNUSEDSIGNAL */
  task automatic encrypt(input job_t job, input bytes_t plaintext, output bytes_t ciphertext,
                         output int setup_cycles, output int cycles);
    /* verilator lint_on UNUSEDSIGNAL */
    string aad_text = "";
    bytes_t aad, tag;
    logic [127:0] expected;
    void'($value$plusargs("AAD=%s", aad_text));
    aad = from_hex("AAD", aad_text);

    #5 rst_n = 1'b0;
    #5 rst_n = 1'b1;
    put_words(KeyAddress, job.key, 8);
    put_words(NonceAddress, 256'(job.nonce), 3);
    put_words(EncryptAddress, 256'(job.counter), 1);
    setup_cycles = cycle;
    message(aad, plaintext, ciphertext, tag);
    cycles = cycle - setup_cycles;

    $display("Tag         %s", to_hex(tag));
    expected = model_tag(256'(keystream(job.key, job.nonce, 0)), aad, ciphertext);
    foreach (tag[place]) begin
      if (tag[place] !== expected[8*place+:8]) $fatal(1, "FAIL: byte %0d of the tag is wrong", place);
    end
    decrypt(job.counter, aad, ciphertext, expected, plaintext, 1'b1);
    decrypt(job.counter, aad, ciphertext, expected ^ 128'd1, plaintext, 1'b0);
    $display("The tag is Poly1305's; decryption accepts it, and rejects it with a bit flipped");
  endtask

endmodule

`default_nettype wire
