/** A design's tree of instances, with the values that their parameters take. */
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { Instance } from '../instance.ts';
import { parametersByScope } from './parameters.ts';
import type { RunYosys, Sources } from './yosys.ts';
import { modulesByScope, positionOf } from './yosysNetlist.ts';
import type { Netlist } from './yosysNetlist.ts';

export async function hierarchyOf(
  sources: Sources,
  yosys: RunYosys,
  netlist: Netlist,
): Promise<Instance> {
  const modules = modulesByScope(netlist);
  const values = await parametersByScope(sources, yosys);

  function instance(path: string, name: string, module: string, placedAt?: number): Instance {
    const { attributes = {}, cells = {} } = modules.get(path) ?? {};
    const definition = positionOf(attributes);
    // The two outputs of Yosys do not name every kind of instance alike.
    const own = values.get(path) ?? { module, parameters: {}, constants: {} };
    if (!definition) throw new Error(`Yosys did not describe the instance “${path}”.`);
    const children = Object.entries(cells)
      .filter(([, { type }]) => Object.hasOwn(netlist.modules, type))
      .map(([child, cell]) =>
        instance(
          path ? `${path}.${child}` : child,
          child,
          cell.type.replace(/\$.*/, ''),
          positionOf(cell.attributes)?.line,
        ),
      )
      .sort(
        (left, right) =>
          (left.placedAt ?? 0) - (right.placedAt ?? 0) ||
          left.name.localeCompare(right.name, 'en', { numeric: true }),
      );
    const file = definition.file.replace(RTL_FOLDER, '');
    return { path, name, ...own, file, line: definition.line, placedAt, children };
  }
  return instance('', sources.top, sources.top);
}
