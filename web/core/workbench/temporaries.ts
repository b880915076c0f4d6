/**
 * Removes the storage that the front end gives to variables which hold nothing between runs of their
 * block: loop counters, a function's locals, and values that are assigned with `=` and used at once.
 * A register that is assigned with `<=` stays, even if nothing reads it.
 */
import type { Bit, Cell, Module, Netlist } from '../elaboration/yosysNetlist.ts';
import { withoutComments } from '../elaboration/verilogText.ts';

const isStorage = ({ type, connections }: Cell): boolean =>
  type.startsWith('$') && 'Q' in connections;

function bitsOf({ connections, port_directions: directions = {} }: Cell, direction: string): Bit[] {
  return Object.entries(connections).flatMap(([port, bits]) =>
    directions[port] === direction ? bits : [],
  );
}

/** The names on the left of a `<=`. */
function registerNames(texts: string[]): Set<string> {
  const code = texts
    .map(withoutComments)
    .join('\n')
    .replace(/\bfor\s*\([^;]*;[^;]*;/g, '(');
  const names = new Set<string>();
  for (const statement of code.split(';')) {
    let target = statement.slice(0, Math.max(0, statement.lastIndexOf('<=')));
    if (target === '') continue;
    for (let before = ''; before !== target;)
      [before, target] = [target, target.replace(/\[[^[\]]*\]|\([^()]*\)/g, ' ')];
    for (const name of target.match(/[a-z_][\w$]*/gi) ?? []) names.add(name);
  }
  return names;
}

function driversOf({ cells }: Module): Map<Bit, Cell[]> {
  const drivers = new Map<Bit, Cell[]>();
  for (const cell of Object.values(cells)) {
    for (const bit of bitsOf(cell, 'output')) {
      const known = drivers.get(bit);
      if (known) known.push(cell);
      else drivers.set(bit, [cell]);
    }
  }
  return drivers;
}

/** The nets on which the outputs, the instances and the kept cells depend. */
function liveNets({ ports }: Module, kept: Cell[], drivers: Map<Bit, Cell[]>): Set<Bit> {
  const live = new Set([
    ...Object.values(ports).flatMap(({ bits }) => bits),
    ...kept.flatMap((cell) => Object.values(cell.connections).flat()),
  ]);
  const visited = new Set(kept);
  // One buffer may carry many unrelated variables, so it is followed bit by bit.
  const buffered = new Map<Bit, Bit[]>();
  for (const { type, connections } of new Set([...drivers.values()].flat())) {
    if (type !== '$buf') continue;
    connections.Y?.forEach((bit, place) =>
      buffered.set(bit, [...(buffered.get(bit) ?? []), connections.A?.[place] ?? 'x']),
    );
  }
  for (const bit of live) {
    for (const input of buffered.get(bit) ?? []) live.add(input);
    for (const cell of drivers.get(bit) ?? []) {
      if (cell.type === '$buf' || visited.has(cell)) continue;
      visited.add(cell);
      for (const input of bitsOf(cell, 'input')) live.add(input);
    }
  }
  return live;
}

function tidy(module: Module, registers: Set<string>): void {
  const drivers = driversOf(module);
  const isShared = (bit: Bit): boolean => (drivers.get(bit)?.length ?? 0) > 1;
  const isTemporary = (name: string, cell: Cell): boolean =>
    isStorage(cell) &&
    (/latch/.test(cell.type) ||
      bitsOf(cell, 'output').some(isShared) ||
      (name.startsWith('$driver$') &&
        !name
          .split(/[$.[]/)
          .slice(2)
          .some((part) => registers.has(part))));
  const cells = Object.entries(module.cells);
  const temporaries = new Set(
    cells.filter((entry) => isTemporary(...entry)).map(([, cell]) => cell),
  );
  const shared = [...drivers.keys()].filter(isShared);
  if (temporaries.size === 0 && shared.length === 0) return;

  const kept = Object.values(module.cells).filter(
    (cell) =>
      !cell.type.startsWith('$') ||
      (isStorage(cell) && !temporaries.has(cell)) ||
      cell.type.startsWith('$mem'),
  );
  const live = liveNets(module, kept, drivers);
  const isLive = (cell: Cell): boolean =>
    kept.includes(cell) || bitsOf(cell, 'output').some((bit) => live.has(bit));
  for (const [name, cell] of cells) if (!isLive(cell)) Reflect.deleteProperty(module.cells, name);

  // A function's variables are driven by each block that calls it.
  const unread = new Set(shared.filter((bit) => !live.has(bit)));
  for (const cell of Object.values(module.cells)) {
    if (cell.type !== '$buf') continue;
    const { A = [], Y = [] } = cell.connections;
    const isKept = (_: Bit, place: number): boolean => !unread.has(Y[place] ?? 'x');
    cell.connections = { A: A.filter(isKept), Y: Y.filter(isKept) };
    cell.parameters = { WIDTH: cell.connections.Y?.length.toString(2).padStart(32, '0') };
  }
}

export function removeTemporaries({ modules }: Netlist, texts: string[]): void {
  const registers = registerNames(texts);
  for (const module of Object.values(modules)) tidy(module, registers);
}
