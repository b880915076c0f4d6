// Times a Verilated design that is built for speed alone, with two evaluations a cycle.
//
// Usage: stopwatch SECONDS < pins, with three little-endian words for each edge.
// Prints the words that come out in one pass over the pins, then the best cycles a second of
// processor time.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

#include "Vtop.h"

struct Pins {
  uint32_t rst_n, control, in;
};

static double now() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

static void pass(Vtop& top, const std::vector<Pins>& edges, std::vector<uint32_t>& words) {
  words.clear();
  for (const Pins& pins : edges) {
    top.rst_ni = pins.rst_n;
    top.control_i = pins.control;
    top.in_i = pins.in;
    top.clk_i = 0;
    top.eval();
    top.clk_i = 1;
    top.eval();
    if (top.done_o) words.push_back(top.out_o);
  }
}

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::vector<Pins> edges;
  for (Pins pins; std::fread(&pins, sizeof pins, 1, stdin) == 1;) edges.push_back(pins);

  VerilatedContext context;
  Vtop top(&context);
  std::vector<uint32_t> words;
  double best = 0;
  for (const double end = now() + std::atof(argv[1]); now() < end;) {
    const double start = now();
    size_t cycles = 0;
    for (; cycles < 100000; cycles += edges.size()) pass(top, edges, words);
    best = std::max(best, cycles / (now() - start));
  }
  for (const uint32_t word : words) std::printf("%u\n", word);
  std::printf("%.0f\n", best);
}
