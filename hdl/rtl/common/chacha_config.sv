`default_nettype none

// Decodes the control port, and holds the key, nonce and counter.
//
// Writing any of them abandons the blocks under way. Encryption then resumes with the first block
// of which no word was used. So no keystream repeats, and every architecture skips the same amount.
module chacha_config
  import chacha_pkg::*;
(
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    input  wire logic [3:0] control_i,
    input  wire word_t      word_i,
    input  wire logic       block_used_i,  // the first word of a block is being encrypted
    output state_t          initial_o,
    output logic            encrypt_o,     // the host asks for a word
    output logic            run_o,         // it has asked since the last write, so compute ahead
    output logic            flush_o        // key, nonce or counter is being written
);

  word_t [7:0] key_q;
  word_t [2:0] nonce_q;
  word_t       counter_q;
  logic        running_q;

  assign encrypt_o = control_i == ControlEncrypt;
  assign flush_o = control_i >= ControlNonce && control_i <= ControlCounter;
  assign run_o = encrypt_o || (running_q && !flush_o);
  assign initial_o = {nonce_q, counter_q, key_q, Constants};

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      key_q     <= '0;
      nonce_q   <= '0;
      counter_q <= '0;
      running_q <= 1'b0;
    end else begin
      for (int word = 0; word < 8; word++) begin
        if (control_i == ControlKey + 4'(word)) key_q[word] <= word_i;
      end
      for (int word = 0; word < 3; word++) begin
        if (control_i == ControlNonce + 4'(word)) nonce_q[word] <= word_i;
      end
      if (control_i == ControlCounter) counter_q <= word_i;
      else if (block_used_i) counter_q <= counter_q + 32'd1;
      running_q <= run_o;
    end
  end

endmodule

`default_nettype wire
