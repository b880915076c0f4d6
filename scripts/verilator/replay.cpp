// Replays input levels on a Verilated model, and prints signals. It knows no design or protocol.
//
// Usage: replay INPUT,INPUT,... SIGNAL,SIGNAL,...
// Each record on standard input is a word that says whether to print, then the inputs' values.
// Values, in and out, are little-endian and padded to whole 32-bit words.
#include <cstdio>
#include <cstring>
#include <sstream>
#include <vector>

#include "Vtop.h"
#include "verilated_syms.h"

struct Signal {
  void* data;
  size_t bytes;
  size_t padded() const { return (bytes + 3) / 4 * 4; }
};

static std::vector<Signal> find_signals(VerilatedContext& context, const char* list) {
  std::vector<Signal> signals;
  std::istringstream names(list);
  for (std::string name; std::getline(names, name, ',');) {
    const size_t dot = name.rfind('.');
    const VerilatedScope* scope = context.scopeFind(name.substr(0, dot).c_str());
    const VerilatedVar* variable = scope ? scope->varFind(name.substr(dot + 1).c_str()) : nullptr;
    if (!variable) {
      std::fprintf(stderr, "the model has no public signal %s\n", name.c_str());
      std::exit(1);
    }
    signals.push_back({variable->datap(), variable->totalSize()});
  }
  return signals;
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  VerilatedContext context;
  Vtop top(&context, "TOP");
  const auto inputs = find_signals(context, argv[1]);
  const auto watched = find_signals(context, argv[2]);

  std::vector<char> buffer;
  for (uint32_t print; std::fread(&print, sizeof print, 1, stdin) == 1;) {
    for (const Signal& input : inputs) {
      buffer.resize(input.padded());
      if (std::fread(buffer.data(), buffer.size(), 1, stdin) != 1) return 3;
      std::memcpy(input.data, buffer.data(), input.bytes);
    }
    top.eval();
    if (!print) continue;
    for (const Signal& signal : watched) {
      buffer.assign(signal.padded(), 0);
      std::memcpy(buffer.data(), signal.data, signal.bytes);
      std::fwrite(buffer.data(), buffer.size(), 1, stdout);
    }
  }
  top.final();
}
