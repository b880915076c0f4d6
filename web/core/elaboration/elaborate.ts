/** SystemVerilog to a Yosys netlist. */
import { addDeclarationLines } from './declarations.ts';
import { allFiles, readCommand } from './yosys.ts';
import type { RunYosys, Sources } from './yosys.ts';
import type { Netlist } from './yosysNetlist.ts';

const OUTPUT = 'netlist.json';

/** Unless `passes` has one, no optimisation runs, so every register and every gate of every share survives. */
export async function elaborate(
  sources: Sources,
  yosys: RunYosys,
  passes: string[] = [],
): Promise<Netlist> {
  const script = [readCommand(sources, '--keep-hierarchy'), ...passes, `write_json ${OUTPUT}`];
  const netlist = JSON.parse(await yosys(script.join('; '), allFiles(sources), OUTPUT)) as Netlist;
  addDeclarationLines(netlist, allFiles(sources));
  return netlist;
}
