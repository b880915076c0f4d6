/** The simulator has no memories or dividers, so it gets them as flip-flops and gates. Synthesis does not. */
import { elaborate } from './elaborate.ts';
import type { RunYosys, Sources } from './yosys.ts';
import type { Module, Netlist } from './yosysNetlist.ts';

/**
 * Yosys's `memory` script would also optimise other modules, and absorb the read registers. Here
 * the passes before `memory_map` only give each word one write enable in place of one for each bit.
 */
const MAP_MEMORIES = [
  'select m:* %m',
  // Or `opt_clean` would remove a register that nothing reads.
  'setattr -set keep 1 t:$*dff*',
  'opt_expr',
  'opt_clean',
  'opt_reduce -fine',
  'opt_clean',
  'opt_reduce',
  'memory_map',
  'select -clear',
];

const DIVIDERS = ['$div', '$mod', '$divfloor', '$modfloor'];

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

export async function simulable(
  sources: Sources,
  yosys: RunYosys,
  elaborated: Netlist,
): Promise<Netlist> {
  const modules = Object.values(elaborated.modules);
  const types = new Set(
    modules.flatMap(({ cells }) => Object.values(cells).map(({ type }) => type)),
  );
  const dividers = DIVIDERS.filter((type) => types.has(type)).map((type) => `t:${type}`);
  const passes = [
    ...(modules.some(({ memories }) => memories) ? MAP_MEMORIES : []),
    ...(dividers.length > 0 ? [`techmap ${dividers.join(' ')}`] : []),
  ];
  if (passes.length === 0) return elaborated;
  const mapped = await elaborate(sources, yosys, passes);
  for (const [name, module] of Object.entries(mapped.modules))
    for (const memory of Object.keys(elaborated.modules[name]?.memories ?? {}))
      // Yosys makes a memory of its own from a large `case`, and that has no flip-flops.
      if (!memory.startsWith('$')) joinWords(module, memory);
  return mapped;
}
