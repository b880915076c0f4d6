/** The simulator has no memories, so it gets each as flip-flops. Synthesis gets the memory itself. */
import { elaborate } from './elaborate.ts';
import type { RunYosys, Sources } from './yosys.ts';
import type { Module, Netlist } from './yosysNetlist.ts';

/**
 * Yosys's `memory` script would also optimise other modules, and absorb the read registers. Here
 * the passes before `memory_map` only give each word one write enable in place of one for each bit.
 */
const MAP_MEMORIES = [
  'select m:* %m',
  'opt_expr',
  'opt_clean',
  'opt_reduce -fine',
  'opt_clean',
  'opt_reduce',
  'memory_map',
  'select -clear',
];

/** Mapping names each word. One register, word 0 lowest, is how the source and Verilator have it. */
function joinWords({ netnames }: Module, memory: string): void {
  const words = Object.keys(netnames)
    .filter((name) => name.startsWith(`${memory}[`))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const first = netnames[words[0] ?? ''];
  if (!first) throw new Error(`Yosys left no word of the memory ${memory}.`);
  netnames[memory] = { ...first, bits: words.flatMap((word) => netnames[word]?.bits ?? []) };
  for (const word of words) Reflect.deleteProperty(netnames, word);
}

export async function withoutMemories(
  sources: Sources,
  yosys: RunYosys,
  elaborated: Netlist,
): Promise<Netlist> {
  if (!Object.values(elaborated.modules).some(({ memories }) => memories)) return elaborated;
  const mapped = await elaborate(sources, yosys, MAP_MEMORIES);
  for (const [name, module] of Object.entries(mapped.modules))
    for (const memory of Object.keys(elaborated.modules[name]?.memories ?? {}))
      joinWords(module, memory);
  return mapped;
}
