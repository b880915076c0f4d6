// The measurement top behind a pseudo-terminal, to try the host script without a board.
// It prints the terminal's name, then a line for each trigger, and runs until it is stopped.
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "Vchacha_measure.h"

namespace {

// The Makefile sets the top's clock and baud rate to give this.
constexpr int kBitCycles = 8;
constexpr int kFrameCycles = 10 * kBitCycles;

[[noreturn]] void fail(const char* action) {
  std::perror(action);
  std::exit(EXIT_FAILURE);
}

int open_terminal() {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) fail("posix_openpt");
  // The host's end stays open here too, so that the line survives between one host and the next.
  const int far_end = open(ptsname(terminal), O_RDWR | O_NOCTTY);
  termios settings{};
  if (far_end < 0 || tcgetattr(far_end, &settings) != 0) fail("open");
  cfmakeraw(&settings);
  if (tcsetattr(far_end, TCSANOW, &settings) != 0) fail("tcsetattr");
  return terminal;
}

class Board {
 public:
  explicit Board(int terminal) : terminal_(terminal) {
    top_.uart_rx_i = 1;
    for (const int level : {1, 0, 1}) {
      top_.rst_ni = level;
      tick();
    }
  }

  // Passes on one byte from the host, or lets as much time go by. An idle board waits for one.
  void run_frame() {
    pollfd waiting{terminal_, POLLIN, 0};
    std::uint8_t byte = 0;
    const int timeout_ms = top_.busy_o ? 0 : -1;
    const bool sending = poll(&waiting, 1, timeout_ms) > 0 && read(terminal_, &byte, 1) == 1;
    const unsigned frame = sending ? (~0u << 9 | byte << 1) : ~0u;
    // One bit more, in which the top acts on the byte.
    for (int cycle = 0; cycle < kFrameCycles + kBitCycles; cycle++) {
      top_.uart_rx_i = frame >> (cycle / kBitCycles) & 1;
      tick();
      receive();
      watch_trigger();
    }
  }

 private:
  void tick() {
    top_.clk_slow_i = top_.slow_enable_o;
    top_.clk_i = 1;
    top_.eval();
    top_.clk_slow_i = top_.clk_i = 0;
    top_.eval();
    cycle_++;
  }

  void receive() {
    if (received_cycles_ == 0 && top_.uart_tx_o) return;
    if (++received_cycles_ % kBitCycles == kBitCycles / 2) {
      if (received_cycles_ < kFrameCycles - kBitCycles) {
        received_ = received_ >> 1 | top_.uart_tx_o << 7;
      } else {
        if (top_.uart_tx_o && write(terminal_, &received_, 1) != 1) fail("write");
        received_cycles_ = 0;
      }
    }
  }

  void watch_trigger() {
    if (top_.trigger_o) {
      trigger_cycles_++;
    } else if (trigger_cycles_ > 0) {
      std::printf("Trigger at cycle %" PRIu64 " for %" PRIu64 " cycles\n", cycle_ - trigger_cycles_,
                  trigger_cycles_);
      trigger_cycles_ = 0;
    }
  }

  Vchacha_measure top_;
  const int terminal_;
  std::uint64_t cycle_ = 0;
  std::uint64_t trigger_cycles_ = 0;
  int received_cycles_ = 0;
  std::uint8_t received_ = 0;
};

}  // namespace

int main() {
  // Registers without a reset start at random, so that nothing can rely on them.
  Verilated::randReset(2);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const int terminal = open_terminal();
  Board board(terminal);
  std::printf("The virtual board is at %s\n", ptsname(terminal));
  for (;;) board.run_frame();
}
