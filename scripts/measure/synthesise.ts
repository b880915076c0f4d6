/** Yosys's two syntheses: for the 7-series' cell counts, and for nextpnr. */
import {
  ECP5_OPTIONS,
  FLATTEN,
  KEEP_STATE_ENCODINGS,
  XILINX_OPTIONS,
} from '../../web/core/bundle/synthesis.ts';
import type { XilinxCounts } from '../../web/core/figures/measured/types.ts';
import { run } from '../support/process.ts';
import { tool } from '../toolchain/tools.ts';
import type { Bit, Module, Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { prepare } from '../../web/core/elaboration/forSynthesis.ts';
import type { Workspace } from './workspace.ts';

async function yosys(
  workspace: Workspace,
  netlist: Netlist,
  top: string,
  passes: string[],
): Promise<void> {
  workspace.write('logic.json', prepare(netlist, top));
  const script = ['read_json logic.json', KEEP_STATE_ENCODINGS, ...passes].join('; ');
  await run(await tool('yosys'), ['-q', '-p', script], { cwd: workspace.folder });
}

export async function countXilinxCells(
  workspace: Workspace,
  netlist: Netlist,
  top: string,
): Promise<XilinxCounts> {
  await yosys(workspace, netlist, top, [
    `synth_xilinx -top ${top} -flatten -noiopad -noclkbuf ${XILINX_OPTIONS.yosys}`,
    ...FLATTEN,
    `tee -q -o cells.json stat -json -top ${top}`,
  ]);
  const { design } = workspace.read('cells.json') as {
    design: { num_cells_by_type: Record<string, number> };
  };
  const count = (types: RegExp): number =>
    Object.entries(design.num_cells_by_type)
      .filter(([type]) => types.test(type))
      .reduce((total, [, cells]) => total + cells, 0);
  const blockRams = count(/^RAMB18/) + 2 * count(/^RAMB36/);
  return {
    // Yosys's INV cell takes a LUT1.
    luts: count(/^(LUT\d|INV)$/),
    flipFlops: count(/^FD/),
    carries: count(/^CARRY4$/),
    ...(blockRams > 0 && { blockRams }),
  };
}

/**
 * Mapping to LUTs drops the names of the nets between flip-flops and carry cells, but not the names
 * of those cells. So each pin's net gets back the names that it had before.
 */
function restoreNames(before: Module, mapped: Module): Module {
  const successors = new Map<Bit, Bit | undefined>();
  for (const [name, { connections }] of Object.entries(before.cells)) {
    for (const [pin, bits] of Object.entries(connections))
      bits.forEach((bit, index) =>
        successors.set(bit, mapped.cells[name]?.connections[pin]?.[index]),
      );
  }
  const netnames = { ...mapped.netnames };
  for (const [name, net] of Object.entries(before.netnames)) {
    if (net.hide_name || name in mapped.ports) continue;
    const kept = mapped.netnames[name]?.bits;
    const bits = net.bits.map((bit, index) =>
      typeof bit === 'string' ? bit : (successors.get(bit) ?? kept?.[index] ?? 'x'),
    );
    netnames[name] = { ...net, bits };
  }
  return { ...mapped, netnames };
}

/** The design as one module of ECP5 cells. */
export async function mapToEcp5(
  workspace: Workspace,
  netlist: Netlist,
  top: string,
): Promise<Module> {
  const synthesis = `synth_ecp5 -top ${top} ${ECP5_OPTIONS}`;
  await yosys(workspace, netlist, top, [
    `${synthesis} -run :map_luts`,
    'design -push-copy',
    ...FLATTEN,
    'delete t:$*',
    `json -o before.json ${top}`,
    'design -pop',
    // The last stage only checks and renames.
    `${synthesis} -run map_luts:check`,
    ...FLATTEN,
    'delete t:$scopeinfo',
    `json -o mapped.json ${top}`,
  ]);
  const read = (file: string): Module => {
    const module = (workspace.read(file) as Netlist).modules[top];
    if (!module) throw new Error(`Yosys wrote no module ${top}.`);
    return module;
  };
  return restoreNames(read('before.json'), read('mapped.json'));
}
