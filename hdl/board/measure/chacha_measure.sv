`default_nettype none

// The measurement top (Dani, section 3.3): it encrypts on request, and raises a trigger for each
// trace. `chacha_sequencer` decides the steps, and only `chacha_adapter` knows the cipher's ports.
module chacha_measure
  import chacha_measure_pkg::*;
#(
    parameter int Mhz           = 25,
    parameter int Baud          = 115_200,
    parameter int ArmDelayUs    = 100_000,  // before the trigger, for the oscilloscope to get ready
    parameter int SettleDelayUs = 1_000     // after it, to keep the top's own work out of the trace
) (
    input  wire logic clk_i,
    input  wire logic clk_slow_i,     // those pulses of `clk_i` that follow `slow_enable_o`
    input  wire logic rst_ni,
    input  wire logic uart_rx_i,
    output logic      uart_tx_o,
    output logic      slow_enable_o,
    output logic      busy_o,
    output logic      trigger_o
);

  localparam int ClockHz = Mhz * 1_000_000;
  localparam int BitCycles = (ClockHz + Baud / 2) / Baud;
  localparam int BaudError = BitCycles * Baud - ClockHz;

  if (BitCycles < 8 || BaudError > ClockHz / 50 || -BaudError > ClockHz / 50) begin : gen_bad_baud
    $error("Baud must be within 2 percent of the clock divided by a whole number of at least 8");
  end
  if (ArmDelayUs < 0 || SettleDelayUs < 0) begin : gen_bad_delay
    $error("A delay cannot be negative");
  end

  logic [7:0] character;
  logic [31:0] word, result;
  address_t address;
  command_t command;
  logic received, write, accept, refuse;
  logic cipher, cipher_done, reply, reply_done, hex, arm, armed, settle, settled;

  // The first delay ends in step with the slow clock, so that the cipher's first cycle is a slow
  // edge in every trace. That edge is the fifth from the one that ends the delay.
  localparam int SlowPhaseBits = $clog2(ClockRatio + 1);
  logic [SlowPhaseBits-1:0] slow_phase_q;
  logic slow_enable_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      slow_phase_q  <= '0;
      slow_enable_q <= 1'b0;
    end else begin
      slow_phase_q  <= slow_phase_q == SlowPhaseBits'(ClockRatio - 1) ? '0 : slow_phase_q + 1'b1;
      slow_enable_q <= slow_phase_q == SlowPhaseBits'(3 % ClockRatio);
    end
  end

  assign slow_enable_o = slow_enable_q;

  chacha_uart_rx #(
      .BitCycles(BitCycles)
  ) u_uart (
      .clk_i,
      .rst_ni,
      .line_i (uart_rx_i),
      .valid_o(received),
      .byte_o (character)
  );

  chacha_request u_request (
      .clk_i,
      .rst_ni,
      .valid_i    (received && !busy_o),
      .character_i(character),
      .write_o    (write),
      .address_o  (address),
      .word_o     (word),
      .accept_o   (accept),
      .refuse_o   (refuse)
  );

  chacha_sequencer u_sequencer (
      .clk_i,
      .rst_ni,
      .write_i  (write),
      .address_i(address),
      .word_i   (word),
      .accept_i (accept),
      .refuse_i (refuse),
      .stop_i   (received),
      .cipher_o (cipher),
      .reply_o  (reply),
      .hex_o    (hex),
      .command_o(command),
      .arm_o    (arm),
      .settle_o (settle),
      .done_i   (cipher_done || reply_done || settled || (armed && slow_phase_q == '0)),
      .result_i (result),
      .busy_o,
      .trigger_o
  );

  chacha_delay #(
      .Mhz         (Mhz),
      .Microseconds(ArmDelayUs)
  ) u_arm (
      .clk_i,
      .run_i (arm),
      .over_o(armed)
  );

  chacha_delay #(
      .Mhz         (Mhz),
      .Microseconds(SettleDelayUs)
  ) u_settle (
      .clk_i,
      .run_i (settle),
      .over_o(settled)
  );

  chacha_adapter u_adapter (
      .clk_i,
      .clk_slow_i,
      .rst_ni,
      .valid_i  (cipher),
      .command_i(command),
      .done_o   (cipher_done),
      .result_o (result)
  );

  chacha_reply #(
      .BitCycles(BitCycles)
  ) u_reply (
      .clk_i,
      .rst_ni,
      .valid_i(reply),
      .hex_i  (hex),
      .word_i (command.word),
      .done_o (reply_done),
      .line_o (uart_tx_o)
  );

endmodule

`default_nettype wire
