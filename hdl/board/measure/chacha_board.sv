`default_nettype none

// The top on a board: clocks from the vendor's `chacha_clocks`, reset, and the measurement top.
module chacha_board #(
    parameter int Mhz           = 25,
    parameter int Baud          = 115_200,
    parameter int ArmDelayUs    = 100_000,
    parameter int SettleDelayUs = 1_000
) (
`ifdef CHACHA_ULX3S
    output logic [1:0] wifi_gpio0_o,  // its pin on each revision of the board
`endif
    input  wire logic oscillator_i,
    input  wire logic button_ni,
    input  wire logic uart_rx_i,
    output logic      uart_tx_o,
    output logic      led_o,         // lit during a batch
    output logic      trigger_o
);

  logic clk, clk_slow, slow_enable, locked, running;
  (* ASYNC_REG = "TRUE" *) logic [1:0] release_q;

`ifdef CHACHA_ULX3S
  // High in reset too: a low level makes the ESP32 load a bitstream of its own.
  assign wifi_gpio0_o = '1;
`endif

  chacha_clocks #(
      .Mhz(Mhz)
  ) u_clocks (
      .oscillator_i,
      .slow_enable_i(slow_enable),
      .clk_o        (clk),
      .clk_slow_o   (clk_slow),
      .locked_o     (locked)
  );

  // Reset is asserted asynchronously, and released on a clock edge.
  assign running = locked && button_ni;

  always_ff @(posedge clk or negedge running) begin
    if (!running) release_q <= '0;
    else release_q <= {release_q[0], 1'b1};
  end

  chacha_measure #(
      .Mhz          (Mhz),
      .Baud         (Baud),
      .ArmDelayUs   (ArmDelayUs),
      .SettleDelayUs(SettleDelayUs)
  ) u_measure (
      .clk_i        (clk),
      .clk_slow_i   (clk_slow),
      .rst_ni       (release_q[1]),
      .uart_rx_i,
      .uart_tx_o,
      .slow_enable_o(slow_enable),
      .busy_o       (led_o),
      .trigger_o
  );

endmodule

`default_nettype wire
