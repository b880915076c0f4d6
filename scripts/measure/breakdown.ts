/** What the cost of protection needs besides area and clock: the parts of the area, and the switching. */
import { RTL_FOLDER } from '../../hdl/catalogue/design.ts';
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import { compileDesign } from '../../web/core/elaboration/compile.ts';
import { scopeOf } from '../../web/core/elaboration/yosysNetlist.ts';
import type { Module, Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import type { Breakdown } from '../../web/core/figures/measured/types.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { installedYosys, readTexts } from '../build/elaborate.ts';
import { countSwitching } from './switching.ts';
import { countXilinxCells } from './synthesise.ts';
import type { Workspace } from './workspace.ts';

function blackBox({ ports }: Module): Module {
  return { attributes: { blackbox: '1' }, ports, cells: {}, netnames: {} };
}

/** The ports and the generators of random bits are each synthesised alone. */
async function lutsAroundCore(
  workspace: Workspace,
  { modules }: Netlist,
  { top, trigger }: DesignSpec,
): Promise<Breakdown['luts']> {
  const luts = async (changed: Netlist['modules']): Promise<number> =>
    (await countXilinxCells(workspace, { modules: { ...modules, ...changed } }, top)).luts;
  const inside = Object.entries(modules).filter(([name]) => trigger.core.includes(scopeOf(name)));
  const ports = await luts(
    Object.fromEntries(inside.map(([name, module]) => [name, blackBox(module)])),
  );
  let generator = 0;
  for (const [name, module] of inside)
    if (scopeOf(name) !== trigger.core[0]) generator += await luts({ [top]: module });
  return { ports, generator };
}

export async function measureBreakdown(workspace: Workspace, spec: DesignSpec): Promise<Breakdown> {
  loadWasm();
  const texts = readTexts(spec.files, RTL_FOLDER);
  const { design, netlist } = await compileDesign(spec, texts, installedYosys);
  return {
    luts: await lutsAroundCore(workspace, netlist, spec),
    switching: await countSwitching(design),
  };
}
