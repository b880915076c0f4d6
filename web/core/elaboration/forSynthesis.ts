/**
 * Prepares the elaborated netlist for synthesis, with marker wires in place of source positions.
 */
import type { Cell, Module, Netlist } from './yosysNetlist.ts';

/**
 * Synthesis forgets where a gate came from, but keeps the names of the wires that survive it.
 * So the output of each operator gets a wire called `@` and the number of its cell.
 */
export const MARKER = /^@\d+$/;

function markers(cells: Cell[]): Module['netnames'] {
  const entries = cells.flatMap(({ type, attributes, connections }, index) => {
    const bits = connections.Y ?? connections.Q;
    if (!bits || !attributes.src || !type.startsWith('$') || type === '$buf') return [];
    return [[`@${index}`, { hide_name: 0, attributes: {}, bits }] as const];
  });
  return Object.fromEntries(entries);
}

function withoutPosition<T extends Pick<Cell, 'attributes'>>(item: T): T {
  return { ...item, attributes: { ...item.attributes, src: undefined } };
}

/**
 * Identical instances share one definition again, so that a `keep_hierarchy` module is mapped only
 * once.
 */
export function prepare({ modules }: Netlist, top: string): Netlist {
  const prepared: Netlist['modules'] = {};
  const namesByContent = new Map<string, string>();

  function define(name: string): string {
    const module = modules[name];
    if (!module) return name;
    const cells = Object.values(module.cells);
    const named = Object.entries(module.netnames).filter(([, net]) => !net.hide_name);
    const definition: Module = {
      ...withoutPosition(module),
      cells: Object.fromEntries(
        Object.entries(module.cells).map(([cellName, cell], index) => [
          cellName.startsWith('$') ? `$${index}` : cellName,
          { ...withoutPosition(cell), type: define(cell.type) },
        ]),
      ),
      netnames: {
        ...Object.fromEntries(named.map(([netName, net]) => [netName, withoutPosition(net)])),
        ...markers(cells),
      },
    };
    const content = name.replace(/\$.*/, '') + JSON.stringify(definition);
    const shared = namesByContent.get(content) ?? name;
    namesByContent.set(content, shared);
    prepared[shared] = definition;
    return shared;
  }

  define(top);
  return { modules: prepared };
}
