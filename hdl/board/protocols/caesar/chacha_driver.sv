`default_nettype none
`include "chacha_design.svh"

// The test bench's host for a cipher with the CAESAR hardware API's ports. It offers one word at a
// time, and reads the output port all the while.
module chacha_driver
  import caesar_pkg::*;
  import chacha_text_pkg::*;
;

  // Far longer than any design takes over a word.
  localparam int TimeoutCycles = 1 << 16;
  // The most that a header's 16 bits can count in whole blocks of 6, 8 and 16 bytes.
  localparam int SegmentBytes = 65_520;
  // A header's flags.
  localparam logic [2:0] EndOfInput = 3'b100, EndOfType = 3'b010, Last = 3'b001;

  typedef enum logic [1:0] {
    Public,
    Secret,
    Random
  } port_e;

  logic clk = 1'b0;
  logic rst_n = 1'b1;
  logic masks_off = 1'b0;
  logic [2:0] valid = '0;
  logic [2:0][31:0] data = '0;
  logic [2:0] ready;
  logic [31:0] out_data;
  logic out_valid, out_last;
  /* verilator lint_off UNUSEDSIGNAL */
  mask_status_e mask_status;
  /* verilator lint_on UNUSEDSIGNAL */

  // Each port's ready before the last edge.
  logic [2:0] was_ready;
  int edges;
  // What has come out of this message.
  bytes_t text_out, tag_out;
  int bytes_due;
  logic is_tag, has_status, succeeded;

  `CHACHA_CIPHER u_cipher (
      .clk_i        (clk),
      .rst_ni       (rst_n),
      .pdi_data_i   (data[Public]),
      .pdi_valid_i  (valid[Public]),
      .pdi_ready_o  (ready[Public]),
      .sdi_data_i   (data[Secret]),
      .sdi_valid_i  (valid[Secret]),
      .sdi_ready_o  (ready[Secret]),
      .rdi_data_i   (data[Random]),
      .rdi_valid_i  (valid[Random]),
      .rdi_ready_o  (ready[Random]),
      .do_data_o    (out_data),
      .do_valid_o   (out_valid),
      .do_last_o    (out_last),
      .do_ready_i   (1'b1),
      .masks_off_i  (masks_off),
      .mask_status_o(mask_status),
      /* verilator lint_off PINCONNECTEMPTY */
      .phase_o      ()
      /* verilator lint_on PINCONNECTEMPTY */
  );

  task automatic read_word();
    if (out_last) begin
      {has_status, succeeded} = {1'b1, out_data == {Success, 28'd0}};
    end else if (bytes_due == 0) begin
      {is_tag, bytes_due} = {out_data[31:28] == SegmentTag, 32'(out_data[15:0])};
    end else begin
      for (int place = 3; place >= 0 && bytes_due > 0; place--) begin
        if (is_tag) tag_out.push_back(out_data[8*place+:8]);
        else text_out.push_back(out_data[8*place+:8]);
        bytes_due--;
      end
    end
  endtask

  task automatic tick(int since);
    if (has_status) $fatal(1, "FAIL: the design refused its input");
    if (edges - since == TimeoutCycles) $fatal(1, "FAIL: no answer after %0d cycles", TimeoutCycles);
    #5;
    was_ready = ready;
    if (out_valid) read_word();
    clk = 1'b1;
    edges++;
    #5;
    clk = 1'b0;
  endtask

  task automatic send(port_e port, logic [31:0] word);
    int since = edges;
    {valid, data} = {3'b1 << port, 96'(word) << 32 * port};
    do tick(since); while (!was_ready[port]);
    {valid, data} = '0;
  endtask

  // `flags` go on the last segment, if the bytes need several.
  task automatic send_field(port_e port, logic [3:0] code, logic [2:0] flags, bytes_t bytes);
    int first = 0;
    do begin
      int left = bytes.size() - first;
      int length = left < SegmentBytes ? left : SegmentBytes;
      send(port, {code, 1'b0, left == length ? flags : 3'b0, 8'd0, 16'(length)});
      for (int offset = 0; offset < length; offset += 4) begin
        logic [31:0] word = '0;
        for (int place = 0; place < 4 && offset + place < length; place++) begin
          word[8*(3-place)+:8] = bytes[first+offset+place];
        end
        send(port, word);
      end
      first += length;
    end while (first < bytes.size());
  endtask

  // Resets the design, seeds it if it is masked, and loads the key.
  /* verilator lint_off UNUSEDSIGNAL */
  task automatic set_up(bytes_t key, logic [63:0] seed, logic randomness);
    /* verilator lint_on UNUSEDSIGNAL */
    {edges, bytes_due, has_status} = '0;
    masks_off = !randomness;
    #5 rst_n = 1'b0;
    #5 rst_n = 1'b1;
`ifdef CHACHA_MASKED
    send(Random, seed[63:32]);
    send(Random, seed[31:0]);
    if (mask_status == Unseeded) begin
      $fatal(1, "The design is unseeded, and will not encrypt. Give a SEED other than 0, or RANDOMNESS=0");
    end
    do tick(0); while (!was_ready[Public]);
`endif
    send(Public, {ActivateKey, 28'd0});
    send(Secret, {LoadKey, 28'd0});
    send_field(Secret, SegmentKey, EndOfInput | EndOfType | Last, key);
  endtask

  // Decrypts if it is given a tag. `setup_cycles` are those from the reset to the end of the nonce.
  task automatic run(input bytes_t nonce, input bytes_t aad, input bytes_t text, input bytes_t tag,
                     output int setup_cycles, output int cycles);
    logic decrypt = tag.size() > 0;
    logic [2:0] ends_text = text.size() > 0 ? EndOfInput : '0;
    logic [2:0] ends_aad = text.size() == 0 && aad.size() > 0 ? EndOfInput : '0;
    int since;
    has_status = 1'b0;
    text_out = {};
    tag_out = {};
    send(Public, {decrypt ? Decrypt : Encrypt, 28'd0});
    send_field(Public, SegmentNonce, (EndOfInput ^ ends_aad ^ ends_text) | EndOfType, nonce);
    setup_cycles = edges;
    send_field(Public, SegmentAad, ends_aad | EndOfType, aad);
    if (decrypt) begin
      send_field(Public, SegmentCiphertext, ends_text | EndOfType, text);
      send_field(Public, SegmentTag, EndOfType | Last, tag);
    end else begin
      send_field(Public, SegmentPlaintext, ends_text | EndOfType | Last, text);
    end
    since = edges;
    while (!has_status) tick(since);
    if (!decrypt && !succeeded) $fatal(1, "FAIL: the design refused its input");
    cycles = edges - setup_cycles;
  endtask

endmodule

`default_nettype wire
